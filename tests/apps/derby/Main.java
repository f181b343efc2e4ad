import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Random;

public class Main {
    public static void main(String[] args) throws SQLException {
        try (Connection db = DriverManager.getConnection("jdbc:derby:memory:library;create=true"); Statement sql = db.createStatement()) {
            db.setAutoCommit(false);
            sql.execute("create table reader (id int primary key, name varchar(40), town varchar(20))");
            sql.execute("create table loan (id int primary key, reader int references reader, title varchar(60), due date, fine decimal(8, 2))");
            fill(db);
            sql.execute("create index loan_due on loan (due)");
            print(sql, "select town, count(*), sum(fine) from loan join reader on reader = reader.id group by town order by town");
            print(sql, "select year(due), month(due), avg(fine) from loan where title like '%7%' group by year(due), month(due) order by 1, 2");
            System.out.println(sql.executeUpdate("update loan set fine = fine * 2 where due < '2021-03-01'"));
            print(sql, "select name from reader r where 150 < (select sum(fine) from loan where reader = r.id) order by name fetch first 20 rows only");
            db.commit();
        }
    }

    static void fill(Connection db) throws SQLException {
        Random random = new Random(1);
        try (PreparedStatement reader = db.prepareStatement("insert into reader values (?, ?, ?)");
                PreparedStatement loan = db.prepareStatement("insert into loan values (?, ?, ?, ?, ?)")) {
            for (int id = 0; id < 1000; id++) {
                reader.setInt(1, id);
                reader.setString(2, "Reader " + id);
                reader.setString(3, "Town " + random.nextInt(25));
                reader.executeUpdate();
            }
            for (int id = 0; id < 19_000; id++) {
                loan.setInt(1, id);
                loan.setInt(2, random.nextInt(1000));
                loan.setString(3, "Volume " + random.nextInt(50_000));
                loan.setDate(4, Date.valueOf(LocalDate.of(2020, 1, 1).plusDays(random.nextInt(1000))));
                loan.setBigDecimal(5, BigDecimal.valueOf(random.nextInt(1000), 2));
                loan.executeUpdate();
            }
        }
    }

    static void print(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            while (rows.next()) {
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    System.out.print(rows.getString(column) + "|");
                }
                System.out.println();
            }
        }
    }
}
