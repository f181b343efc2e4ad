CREATE TABLE customers (id INT PRIMARY KEY, name VARCHAR(40) NOT NULL, city VARCHAR(20) NOT NULL);
CREATE TABLE orders (id INT PRIMARY KEY, customer INT NOT NULL, item VARCHAR(20), amount DECIMAL(9, 2), placed DATE);
RUNSCRIPT FROM 'rows.sql';
CREATE INDEX orders_by_customer ON orders (customer);

SELECT COUNT(*), SUM(amount), MIN(placed), MAX(placed), COUNT(DISTINCT item) FROM orders;
SELECT c.city, EXTRACT(YEAR FROM o.placed) AS y, COUNT(*), AVG(o.amount)
    FROM customers c JOIN orders o ON o.customer = c.id GROUP BY c.city, y ORDER BY c.city, y;
SELECT name, total, RANK() OVER (ORDER BY total DESC)
    FROM (SELECT customer, SUM(amount) AS total FROM orders GROUP BY customer) JOIN customers ON id = customer
    ORDER BY total DESC, name LIMIT 10;
SELECT item, MEDIAN(amount) FROM orders WHERE item LIKE 'item-4_7' GROUP BY item ORDER BY item;

UPDATE orders SET amount = amount * 1.1 WHERE MOD(customer, 20) = 0;
DELETE FROM orders WHERE placed < DATE '2020-02-01';
SELECT COUNT(*), SUM(amount) FROM orders;
