// Load elimination.
class Loads {
    int x, y;
    byte small;
    volatile boolean ready;

    int forwarded(int v) { x = v; y = 2; return x + y; }
    int aliased(Loads other) { x = 1; other.x = 2; return x; }
    int acrossVolatile() { int before = x; return ready ? x - before : 0; }
    int acrossCall(Runnable r) { int before = x; r.run(); return x - before; }
    int acrossBranch(boolean b) { int before = x; if (b) y++; return x + before; }
    int writtenInLoop(Loads other, int n) { int sum = x; while (n-- > 0) { sum += x; other.x = n; } return sum; }
}
