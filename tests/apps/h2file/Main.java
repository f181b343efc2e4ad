// A ledger in a file. With "write" it commits until it is killed; with "check" it reports what is there.
import java.sql.*;
import java.util.function.IntConsumer;

public class Main {
    static final int ROWS_PER_COMMIT = 5;

    static Connection open() throws SQLException {
        // By default H2 may keep a commit in memory for half a second.
        Connection connection = DriverManager.getConnection("jdbc:h2:./ledger;WRITE_DELAY=0");
        try (Statement statement = connection.createStatement()) {
            statement.execute("create table if not exists entry(batch int, line int, note varchar, primary key(batch, line))");
        }
        return connection;
    }

    static void write(int limit, IntConsumer committed) throws SQLException {
        int first = check() + 1;
        try (Connection connection = open(); PreparedStatement insert = connection.prepareStatement("insert into entry values(?, ?, ?)")) {
            connection.setAutoCommit(false);
            for (int batch = first; batch < limit; batch++) {
                for (int line = 0; line < ROWS_PER_COMMIT; line++) {
                    insert.setInt(1, batch);
                    insert.setInt(2, line);
                    insert.setString(3, note(batch, line));
                    insert.executeUpdate();
                }
                connection.commit();
                committed.accept(batch);
            }
        }
    }

    static String note(int batch, int line) {
        return (batch + "/" + line + " ").repeat(1 + batch % 20);
    }

    /** Returns the number of batches, each of which must be whole. */
    static int check() throws SQLException {
        try (Connection connection = open(); ResultSet rows = connection.createStatement().executeQuery("select note from entry order by batch, line")) {
            int count = 0;
            for (; rows.next(); count++) {
                if (!rows.getString(1).equals(note(1 + count / ROWS_PER_COMMIT, count % ROWS_PER_COMMIT))) {
                    throw new IllegalStateException("row " + count + " is wrong");
                }
            }
            if (count % ROWS_PER_COMMIT != 0) throw new IllegalStateException("the last batch is partial");
            return count / ROWS_PER_COMMIT;
        }
    }

    public static void main(String[] args) throws SQLException {
        if (args.length == 0) {
            write(2001, batch -> { });
        } else if (args[0].equals("write")) {
            write(Integer.MAX_VALUE, System.out::println);
        }
        System.out.println(check());
    }
}
