import java.util.Arrays;
import java.util.Random;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.*;

public class Main {
    static final int VARIABLES = 170;

    public static void main(String[] args) throws ContradictionException, TimeoutException {
        Random random = new Random(9);
        for (int problem = 0; problem < 12; problem++) {
            ISolver solver = SolverFactory.newDefault();
            solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
            solver.newVar(VARIABLES);
            for (int clause = 0; clause < VARIABLES * 4.26; clause++) {
                solver.addClause(new VecInt(random.ints(1, VARIABLES + 1).distinct().limit(3).map(v -> random.nextBoolean() ? v : -v).toArray()));
            }
            String answer = solver.isSatisfiable() ? "model " + Arrays.hashCode(solver.model()) : "unsatisfiable";
            System.out.println(answer + " after " + solver.getStat().get("conflicts") + " conflicts");
        }
    }
}
