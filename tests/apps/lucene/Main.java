import java.nio.file.Path;
import java.util.*;
import java.util.stream.*;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.*;
import org.apache.lucene.store.*;

public class Main {
    static final String[] SYLLABLES = {"ka", "lo", "mi", "ren", "sto", "va", "du", "pel", "ing", "ed", "shi", "ão"};

    static String word(Random random) {
        return random.ints(1 + random.nextInt(4), 0, SYLLABLES.length).mapToObj(i -> SYLLABLES[i]).collect(Collectors.joining());
    }

    static void index(Directory directory, Analyzer analyzer) throws Exception {
        Random random = new Random(11);
        String[] words = Stream.generate(() -> word(random)).limit(20_000).toArray(String[]::new);
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer).setMaxBufferedDocs(3_000))) {
            for (int id = 0; id < 20_000; id++) {
                StringJoiner text = new StringJoiner(" ");
                for (int i = 0; i < 40; i++) text.add(words[random.nextInt(words.length)]);
                Document document = new Document();
                document.add(new TextField("text", text.toString(), Field.Store.YES));
                document.add(new IntPoint("year", 1900 + random.nextInt(120)));
                document.add(new NumericDocValuesField("id", id));
                writer.addDocument(document);
            }
            writer.deleteDocuments(IntPoint.newRangeQuery("year", 1900, 1904));
            writer.forceMerge(1);
        }
    }

    public static void main(String[] args) throws Exception {
        try (Analyzer analyzer = new EnglishAnalyzer(); Directory directory = FSDirectory.open(Path.of("index"))) {
            index(directory, analyzer);
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                IndexSearcher searcher = new IndexSearcher(reader);
                Sort order = new Sort(SortField.FIELD_SCORE, new SortField("id", SortField.Type.INT));
                for (String text : List.of("kalo", "kalo AND miren -sto", "\"ka lo\"~2", "stovadu~1", "pelshi*", "/ren(ka|lo)+/", "[va TO vb]")) {
                    Query query = new QueryParser("text", analyzer).parse(text);
                    System.out.println(query + ": " + searcher.count(query));
                    for (ScoreDoc hit : searcher.search(query, 3, order, true).scoreDocs) {
                        System.out.println("  " + hit.score + " " + searcher.storedFields().document(hit.doc).get("text").substring(0, 50));
                    }
                }
                System.out.println(reader.numDocs() + " documents, " + searcher.count(IntPoint.newRangeQuery("year", 1950, 1959)) + " from the fifties");
            }
        }
    }
}
