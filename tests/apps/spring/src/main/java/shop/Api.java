package shop;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/products")
class Api {
    private final Catalog catalog;

    Api(Catalog catalog) {
        this.catalog = catalog;
    }

    @GetMapping
    List<Product> list(@RequestParam(defaultValue = "1000000") BigDecimal below) {
        return catalog.below(below);
    }

    @GetMapping("/{id}")
    ResponseEntity<Product> find(@PathVariable int id) {
        return ResponseEntity.of(catalog.find(id));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    Product add(@RequestBody Product product) {
        catalog.add(product);
        return product;
    }

    @PostMapping("/discount")
    Map<String, Integer> discount(@RequestParam int percent) {
        return Map.of("changed", catalog.discount(percent));
    }

    @ExceptionHandler
    @ResponseStatus(HttpStatus.BAD_REQUEST)
    Map<String, String> refuse(RuntimeException e) {
        return Map.of(e.getClass().getSimpleName(), e.getMessage());
    }
}
