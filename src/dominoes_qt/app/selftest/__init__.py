"""`dominoes-qt --self-test`: does this copy of the game work on this computer?"""
