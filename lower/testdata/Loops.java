// Loop-invariant motion, and constant array initialisers.
class Loops {
    double[] values;
    double factor;

    void scale(int n) { for (int i = 0; i < n; i++) values[i] *= factor; }
    static short[] table() { return new short[] {1, -2, 0, 4, 5}; }
}
