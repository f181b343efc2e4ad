package shop;

import java.math.BigDecimal;
import java.time.LocalDate;

public record Product(int id, String name, BigDecimal price, LocalDate added) {}
