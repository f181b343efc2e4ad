import static com.google.common.collect.testing.features.CollectionFeature.ALLOWS_NULL_QUERIES;
import static com.google.common.collect.testing.features.CollectionFeature.GENERAL_PURPOSE;
import static com.google.common.collect.testing.features.CollectionFeature.KNOWN_ORDER;
import static com.google.common.collect.testing.features.CollectionFeature.SERIALIZABLE;
import static com.google.common.collect.testing.features.CollectionFeature.SUPPORTS_ITERATOR_REMOVE;
import static com.google.common.collect.testing.features.CollectionSize.ANY;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.MapMaker;
import com.google.common.collect.Multiset;
import com.google.common.collect.testing.ConcurrentMapTestSuiteBuilder;
import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.NavigableSetTestSuiteBuilder;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestStringMapGenerator;
import com.google.common.collect.testing.features.MapFeature;
import com.google.common.collect.testing.google.BiMapGenerators;
import com.google.common.collect.testing.google.BiMapTestSuiteBuilder;
import com.google.common.collect.testing.google.ListGenerators;
import com.google.common.collect.testing.google.MapGenerators;
import com.google.common.collect.testing.google.MultisetTestSuiteBuilder;
import com.google.common.collect.testing.google.SetGenerators;
import com.google.common.collect.testing.google.TestStringMultisetGenerator;
import java.util.Arrays;
import java.util.Map;
import junit.framework.Test;
import junit.framework.TestSuite;

/** guava-testlib's suites, applied to some of Guava's collections. */
public class GuavaCollections {
    static class WeakKeyedMaps extends TestStringMapGenerator {
        @Override
        protected Map<String, String> create(Map.Entry<String, String>[] entries) {
            Map<String, String> map = new MapMaker().weakKeys().makeMap();
            Arrays.stream(entries).forEach(entry -> map.put(entry.getKey(), entry.getValue()));
            return map;
        }
    }

    static class ConcurrentMultisets extends TestStringMultisetGenerator {
        @Override
        protected Multiset<String> create(String[] elements) {
            return ConcurrentHashMultiset.create(Arrays.asList(elements));
        }
    }

    public static Test suite() {
        TestSuite suite = new TestSuite("Guava");
        suite.addTest(ListTestSuiteBuilder.using(new ListGenerators.ImmutableListOfGenerator())
            .named("ImmutableList").withFeatures(ANY, SERIALIZABLE, ALLOWS_NULL_QUERIES).createTestSuite());
        suite.addTest(SetTestSuiteBuilder.using(new SetGenerators.ImmutableSetCopyOfGenerator())
            .named("ImmutableSet").withFeatures(ANY, KNOWN_ORDER, SERIALIZABLE, ALLOWS_NULL_QUERIES).createTestSuite());
        suite.addTest(NavigableSetTestSuiteBuilder.using(new SetGenerators.ImmutableSortedSetCopyOfGenerator())
            .named("ImmutableSortedSet").withFeatures(ANY, KNOWN_ORDER, SERIALIZABLE, ALLOWS_NULL_QUERIES).createTestSuite());
        suite.addTest(MapTestSuiteBuilder.using(new MapGenerators.ImmutableMapGenerator())
            .named("ImmutableMap").withFeatures(ANY, KNOWN_ORDER, SERIALIZABLE, MapFeature.REJECTS_DUPLICATES_AT_CREATION,
                MapFeature.ALLOWS_ANY_NULL_QUERIES).createTestSuite());
        suite.addTest(BiMapTestSuiteBuilder.using(new BiMapGenerators.ImmutableBiMapGenerator())
            .named("ImmutableBiMap").withFeatures(ANY, KNOWN_ORDER, SERIALIZABLE, MapFeature.REJECTS_DUPLICATES_AT_CREATION,
                MapFeature.ALLOWS_ANY_NULL_QUERIES).createTestSuite());
        suite.addTest(ConcurrentMapTestSuiteBuilder.using(new WeakKeyedMaps())
            .named("MapMaker").withFeatures(ANY, MapFeature.GENERAL_PURPOSE, SUPPORTS_ITERATOR_REMOVE).createTestSuite());
        suite.addTest(MultisetTestSuiteBuilder.using(new ConcurrentMultisets())
            .named("ConcurrentHashMultiset").withFeatures(ANY, GENERAL_PURPOSE, SERIALIZABLE, ALLOWS_NULL_QUERIES).createTestSuite());
        return suite;
    }
}
