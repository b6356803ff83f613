/* Built and run to learn whether the compiler's memory checks work on this machine. */
int main(void) {
    return 0;
}
