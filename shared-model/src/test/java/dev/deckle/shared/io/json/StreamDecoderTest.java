package dev.deckle.shared.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StreamDecoderTest {
  private static final Language POLISH =
      new Language("pl")
          .with(
              new Ref<>(new Id("a1")),
              new Translation("Żółć \"1\"\n").withMadeFrom("Bile").withReviewed(true))
          .with(
              new Ref<>(new Id("a2")),
              new Translation("monet")
                  .withText(Plural.FEW, "monety")
                  .withDismissed(Flaw.Kind.SPACES, true));
  private static final StringKeys KEYS =
      new StringKeys(
          List.of(
              new StringKey(new Id("a1"), "bile", "A note"),
              new StringKey(new Id("a2"), "coins", "", "Ann", 12, true, "n")));

  private static byte[] written(Part part) {
    return JsonText.print(Encoder.encode(part));
  }

  @Test
  void whatDeckleWritesIsReadWithoutATree() {
    for (Part part : List.of(POLISH, KEYS)) {
      assertThat(StreamDecoder.decode(written(part), part.getClass()).map(Decoder.Decoded::part))
          .contains(part);
    }
  }

  @Test
  void aRepeatedRowOrFieldIsLeftToTheDecoderToRefuse() {
    for (String json :
        List.of("{\"texts\": {\"a\": {}, \"a\": {}}}", "{\"tag\": \"pl\", \"tag\": \"de\"}")) {
      assertThat(StreamDecoder.decode(json.getBytes(UTF_8), Language.class)).isEmpty();
    }
  }

  @Test
  void aChangedFileIsReadAsTheDecoderReadsItOrNotAtAll() {
    Random chance = new Random(3);
    byte[] marks = "{}[]\",:.-01aZ \u00e9".getBytes(UTF_8);
    int read = 0;
    for (int trial = 0; trial < 4000; trial++) {
      Part part = chance.nextBoolean() ? POLISH : KEYS;
      List<String> lines = new ArrayList<>(new String(written(part), UTF_8).lines().toList());
      int line = chance.nextInt(lines.size());
      switch (chance.nextInt(6)) {
        case 0 -> lines.remove(line);
        case 1 -> lines.add(line, lines.get(chance.nextInt(lines.size())));
        default -> {}
      }
      byte[] bytes = String.join("\n", lines).getBytes(UTF_8);
      if (chance.nextBoolean()) {
        bytes[chance.nextInt(bytes.length)] = marks[chance.nextInt(marks.length)];
      }
      Optional<Decoder.Decoded> quick = StreamDecoder.decode(bytes, part.getClass());
      if (quick.isPresent()) {
        read++;
        Decoder.Decoded careful =
            Decoder.decode("file", bytes, JsonText.parse("file", bytes), part.getClass());
        assertThat(careful.part()).isEqualTo(quick.get().part());
        assertThat(careful.warnings()).isEmpty();
      }
    }
    assertThat(read).isBetween(1000, 3000);
  }
}
