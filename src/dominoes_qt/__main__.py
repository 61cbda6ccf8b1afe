from dominoes_qt.app.launch import main

raise SystemExit(main())
