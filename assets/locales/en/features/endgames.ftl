endgames = Endgames
