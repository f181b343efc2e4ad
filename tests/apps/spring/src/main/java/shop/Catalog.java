package shop;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

// Spring subclasses this at run time to add the transaction.
@Service
public class Catalog {
    private final JdbcClient database;

    Catalog(JdbcClient database) {
        this.database = database;
    }

    public List<Product> below(BigDecimal price) {
        return database.sql("select * from product where price < ? order by id").param(price).query(Product.class).list();
    }

    public Optional<Product> find(int id) {
        return database.sql("select * from product where id = ?").param(id).query(Product.class).optional();
    }

    public void add(Product product) {
        database.sql("insert into product values (:id, :name, :price, :added)").paramSource(product).update();
    }

    @Transactional
    public int discount(int percent) {
        int changed = database.sql("update product set price = price * (100 - ?) / 100").param(percent).update();
        if (!below(BigDecimal.ZERO).isEmpty()) {
            throw new IllegalArgumentException("prices would be negative");
        }
        return changed;
    }
}
