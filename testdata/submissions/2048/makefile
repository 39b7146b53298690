game: game.c
	$(CC) -o game game.c
