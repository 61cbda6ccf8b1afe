"""Who sits where, whose move is awaited, and what each seat is told. No Qt."""
