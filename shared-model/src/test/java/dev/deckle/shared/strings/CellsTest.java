package dev.deckle.shared.strings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellsTest {
  @Test
  void everyVersionKeepsItsOwnRowsThroughRandomEdits() {
    Random random = new Random(2);
    List<Ref<StringKey>> keys =
        IntStream.range(0, 60).mapToObj(i -> new Ref<StringKey>(new Id("k" + i))).toList();
    List<Language> versions = new ArrayList<>(List.of(new Language()));
    List<Map<Ref<StringKey>, String>> expected = new ArrayList<>(List.of(Map.of()));
    for (int i = 0; i < 500; i++) {
      int from = Math.max(0, i - random.nextInt(2));
      Ref<StringKey> key = keys.get(random.nextInt(keys.size()));
      String text = random.nextInt(4) == 0 ? "" : "Text " + i;
      versions.add(versions.get(from).withText(key, text));
      expected.add(new HashMap<>(expected.get(from)));
      expected.get(i + 1).put(key, text);
    }
    for (int i = 0; i < versions.size(); i++) {
      for (Ref<StringKey> key : keys) {
        assertThat(versions.get(i).translation(key).text())
            .isEqualTo(expected.get(i).getOrDefault(key, ""));
      }
    }
  }
}
