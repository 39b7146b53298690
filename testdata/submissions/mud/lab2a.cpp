// A right submission in its own words. It floods at the end of the input.
#include <cstdio>
#include <cstring>

struct Room {
  char text[8192];
  int exits[4] = {-1, -1, -1, -1};
};

static const char *WAYS = "nesw";

int main(int, char **argv) {
  Room *rooms = new Room[500]();
  FILE *file = fopen(argv[1], "r");
  char line[256];
  for (int field = 0; fgets(line, sizeof line, file);) {
    Room &room = rooms[field / 3];
    if (*line == '~') field++;
    else if (field % 3 < 2) strcat(room.text, line);
    else sscanf(line + 1, "%d", &room.exits[strchr(WAYS, *line) - WAYS]);
  }
  fclose(file);

  Room *here = rooms;
  for (char command = 0; command != 'q';) {
    printf("> ");
    if (scanf(" %c", &command) != 1 || command == 'q') continue;
    if (command == 'l') {
      printf("%sWays out:", here->text);
      for (int way = 3; way >= 0; way--) {
        if (here->exits[way] >= 0) printf(" %c,", WAYS[way]);
      }
      puts("");
    } else if (int to = here->exits[strchr(WAYS, command) - WAYS]; to >= 0) {
      here = rooms + to;
    } else {
      fputs("No way.\n", stderr);
    }
  }
}
