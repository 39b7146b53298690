/** Bugs and harmless habits to plant in `submissions/mud/lab2a.cpp`. */
import type { Planted } from "./plant.ts";

const TEXT = 'printf("%s%s", room->title, room->description);';
const EXIT = `if (room->exits[way] >= 0) printf(" %c,", WAYS[way]);`;
const MOVE = "here = rooms + to;";
const WALL = 'fputs("No way.\\n", stderr);';
const PROMPT = 'printf("> ");';
const START = "Room *here = rooms;";

export const PLANTED: Planted = {
  bugs: {
    look: [
      ["shows no title", TEXT, 'printf("%s", room->description);'],
      ["shows the description first", TEXT, 'printf("%s%s", room->description, room->title);'],
      ["lists all four exits", EXIT, 'printf(" %c,", WAYS[way]);'],
      ["hides an exit to room 0", "room->exits[way] >= 0", "room->exits[way] > 0"],
      ["lists only one exit", EXIT, 'if (room->exits[way] >= 0) { printf(" %c,", WAYS[way]); break; }'],
      ["prompts only once", PROMPT, 'if (!command) printf("> ");'],
      ["prompts again for the newline", `if (scanf(" %c", &command) != 1 || command == 'q')`, `if (scanf("%c", &command) != 1 || command == 'q' || command == 10)`],
      ["has no l, and shows each room on arrival", "look(here);\n    } else if (int to = here->exits[strchr(WAYS, command) - WAYS]; to >= 0) {\n      here = rooms + to;", "} else if (int to = here->exits[strchr(WAYS, command) - WAYS]; to >= 0) { look(here = rooms + to);"],
      ["starts in room 1", START, "Room *here = rooms + 1;"],
      ["shows a ~ after the description", '"%s%s"', '"%s%s~\\n"'],
      ["shows every room at the start", "return rooms;", 'for (int i = 0; i < count; i++) printf("%s%s", rooms[i].title, rooms[i].description);\n  return rooms;'],
    ],
    moves: [
      ["says WEST for a move east", MOVE, `${MOVE} printf("You moved %s.\\n", command == 'n' ? "NORTH" : command == 's' ? "SOUTH" : "WEST");`],
      ["cannot go to room 0", "to >= 0)", "to > 0)"],
      ["takes every exit to the next room", MOVE, "here++;"],
      ["swaps east and west", "here->exits[strchr(WAYS, command) - WAYS]", `here->exits[(4 - (strchr(WAYS, command) - WAYS)) % 4]`],
      ["makes every exit lead back", MOVE, "rooms[to].exits[(strchr(WAYS, command) - WAYS + 2) % 4] = here - rooms; here = rooms + to;"],
      ["refuses an exit to the same room", "to >= 0)", "to >= 0 && rooms + to != here)"],
      ["reads one digit of a room's number", '" %c %d%n"', '" %c %1d%n"'],
    ],
    walls: [
      ["says only that it moved at a wall", WALL, 'puts("You moved.");'],
      ["says nothing at a wall", WALL, ""],
      ["goes back to room 0 at a wall", WALL, `${WALL} here = rooms;`],
      ["ends at a wall", WALL, `${WALL} return 0;`],
      ["says NORTH at every wall", WALL, `puts("You can't go NORTH!");`],
      ["goes back to room 0 at every 16th wall", WALL, `${WALL} static int n; if (++n % 16 == 0) here = rooms;`],
    ],
    quit: [
      ["ignores q", "command != 'q';)", ";)"],
      ["crashes on q", "command == 'q') continue;", "command == 'q') abort();"],
    ],
    restrictions: [
      ["keeps the rooms in a fixed array", "Room *rooms = new Room[count];", "static Room rooms[10000];"],
      ["allocates a fixed number of rooms", "new Room[count]", "new Room[10000]"],
      ["reads with getchar", 'scanf(" %c", &command) != 1', "(command = getchar(), getchar()) == EOF"],
    ],
    files: [
      ["leaves the file open", "fclose(file);", ""],
      ["reads the file again for each look", "look(here);", "look(read_rooms(read_file(argv[1])) + (here - rooms));"],
      ["takes a room's number from its title", "rooms[i].title = next_field(text);", 'char *title = next_field(text);\n    if (sscanf(title, "Room #%d", &i) != 1) abort();\n    rooms[i].title = title;'],
      ["holds 1000 rooms at most", "int count = tildes / 3;", "int count = tildes / 3 > 1000 ? 1000 : tildes / 3;"],
      ["runs a description's lines together", TEXT, 'printf("%s", room->title); for (const char *c = room->description; *c; c++) if (*c != 10 || !c[1]) putchar(*c);'],
      ["shows only a description's first line", TEXT, 'printf("%s%.*s\\n", room->title, (int)strcspn(room->description, "\\n"), room->description);'],
      ["cuts a description at 1024 bytes", '"%s%s"', '"%s%.1024s"'],
      ["uses a description as a format", TEXT, 'printf("%s", room->title); printf(room->description, 0, 0, 0);'],
      ["keeps a room's number in a byte", "- WAYS] = to;", "- WAYS] = to & 255;"],
    ],
  },
  habits: [
    ["opens the file for writing too", 'fopen(path, "r")', 'fopen(path, "r+")'],
    ["buffers all of stdout", START, `${START} setvbuf(stdout, NULL, _IOFBF, 1 << 16);`],
    ["says where the player came from", MOVE, `${MOVE} printf("You enter from the %s.\\n", command == 'n' ? "south" : command == 'e' ? "west" : command == 's' ? "north" : "east");`],
    ["decorates the title with tildes", TEXT, 'printf("~ %.*s ~\\n%s", (int)strlen(room->title) - 1, room->title, room->description);'],
    ["lists exits from the north", "int way = 3; way >= 0; way--", "int way = 0; way < 4; way++"],
    ["announces each move", MOVE, `${MOVE} printf("You moved %s.\\n", command == 'n' ? "NORTH" : command == 'e' ? "EAST" : command == 's' ? "SOUTH" : "WEST");`],
    ["looks after each move", MOVE, `${MOVE} look(here);`],
    ["greets the player", START, `${START} puts("Welcome to my MUD!");`],
    ["shows the title in colour", '"%s%s"', '"\\033[1;33m%s\\033[0m%s"'],
    ["says goodbye", "command == 'q') continue;", `command == 'q') return puts("Goodbye!") < 0;`],
    ["reports a wall on stdout", WALL, `puts("You can't go that way!");`],
    ["has no space after the prompt", PROMPT, 'printf(">");'],
  ],
};
