// The floor under every time: starting and ending a static program.
int main() {}
