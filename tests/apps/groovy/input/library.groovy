// Runs a lending library: builds a catalogue with a small language, lends books, and reports.
import groovy.transform.Canonical
import groovy.transform.CompileStatic
import groovy.transform.Memoized

trait Lendable {
    int loans = 0
    void lend() { loans += 1 }
}

@Canonical
class Book implements Lendable, Comparable<Book> {
    String title
    String genre
    BigDecimal price

    int compareTo(Book other) { other.loans <=> loans ?: title <=> other.title }
}

class Catalogue {
    List<Book> books = []

    def methodMissing(String genre, args) { books << new Book(args[0] as String, genre, args[1] as BigDecimal) }

    static Catalogue build(Closure body) { new Catalogue().tap(body) }
}

class Sums {
    @Memoized
    static BigInteger ways(int n) { n < 3 ? n : ways(n - 1) + ways(n - 2) }

    @CompileStatic
    static int primesBelow(int limit) {
        boolean[] composite = new boolean[limit]
        int count = 0
        for (int i = 2; i < limit; i++) {
            if (composite[i]) continue
            count++
            for (int j = 2 * i; j < limit; j += i) composite[j] = true
        }
        count
    }
}

def random = new Random(11)
def catalogue = Catalogue.build {
    300.times { n ->
        poetry "Verses $n", 4.25 + n % 7
        history "Annals $n", 12.5 + n % 11
        crime "Case $n", 7.99
    }
}
def books = catalogue.books
50_000.times { books[random.nextInt(books.size())].lend() }

println books.toSorted().take(3).collect { "$it.title (${it.loans})" }.join(', ')
books.groupBy { it.genre }.sort().each { genre, shelf ->
    println "${genre.capitalize().padRight(8)} ${shelf*.loans.sum()} loans, worth ${shelf.sum { it.price }}"
}

Integer.metaClass.getWeeks = { -> delegate * 7 }
def fine = { rate, days ->
    switch (days) {
        case 0..2.weeks: return 0
        case { it < 6.weeks }: return rate * days
        default: return rate * 50
    }
}.curry(0.15)
println((1..2000).collect { fine(it % 60) }.sum())

def steps = [:].withDefault { 0 }
for (start in 1..1500) {
    def n = start, count = 0
    while (n != 1) {
        n = n % 2 ? 3 * n + 1 : n.intdiv(2)
        count++
    }
    steps[count.intdiv(40)]++
}
println steps.sort()
println "${Sums.ways(90)} ${Sums.primesBelow(200_000)}"
println(('due 2024-03-01, returned 2024-03-19' =~ /\d{4}-(\d\d)-(\d\d)/).collect { _, month, day -> "$day/$month" })

try {
    books.first().renew()
} catch (MissingMethodException e) {
    println "no method $e.method"
}
println Eval.x(books, 'x.count { it.price > 10 }')
