/* Prints the average of the numbers in its input. It has two bugs. */
#include <stdio.h>

int main(void) {
  int number, sum = 0, count = 0;
  while (scanf("%d", &number) == 1) {
    sum += number;
    count++;
  }
  printf("%.1f\n", (double)(sum / count));
}
