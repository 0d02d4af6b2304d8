package dev.deckle.studio.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.json.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StringsCommandTest {
  @TempDir Path scratch;

  private Checkout.Result strings(String command, Object... words) {
    return CommandLineTest.inThisJvm(
        Stream.concat(Stream.of("strings", command, scratch.resolve("game")), Arrays.stream(words))
            .toArray());
  }

  private JsonNode texts(String key) {
    return JsonText.parse("output", strings("list", "--json").out().getBytes(UTF_8))
        .get("keys")
        .get(key);
  }

  @Test
  void warningsPassAndAConflictChangesNothingUntilItIsSettled() throws IOException {
    new Yard().saveTo(scratch.resolve("game"));
    Path file =
        Files.writeString(
            scratch.resolve("in.csv"), "Key,Id,form,en,JP\ngo,1,,Go,行け\ncoins,2,one,A coin,\n");
    Map<String, String> untouched = Checkout.files(scratch.resolve("game"));
    assertThat(strings("import", file, "--dry-run").out())
        .contains("new key: go", "Nothing was changed.");
    assertThat(Checkout.files(scratch.resolve("game"))).isEqualTo(untouched);
    Checkout.Result first = strings("import", file, "--column", "JP=ja");
    assertThat(first.exit()).isZero();
    assertThat(first.out()).contains("warning:", "“Id”");
    assertThat(texts("go")).hasToString("{\"en\":\"Go\",\"ja\":\"行け\"}");
    assertThat(texts("coins")).hasToString("{\"en\":{\"one\":\"A coin\"}}");

    Path sent = scratch.resolve("out.xlf");
    assertThat(strings("export", sent, "--locale", "ja", "--xliff", "2.0").exit()).isZero();
    assertThat(Files.readString(sent)).contains("xliff:document:2.0");
    Files.writeString(sent, Files.readString(sent).replace("行け", "進め"));
    strings("import", Files.writeString(file, "key,ja\ngo,ゴー\n"));
    untouched = Checkout.files(scratch.resolve("game"));
    Checkout.Result conflict = strings("import", sent);
    assertThat(conflict.exit()).isEqualTo(1);
    assertThat(conflict.out()).contains("“go”, Japanese", "“ゴー”", "“進め”");
    assertThat(Checkout.files(scratch.resolve("game"))).isEqualTo(untouched);
    assertThat(strings("import", sent, "--take-theirs").exit()).isZero();
    assertThat(texts("go").get("ja").asText()).isEqualTo("進め");

    assertThat(strings("import", file, "--encoding", "runes").exit()).isEqualTo(2);
    assertThat(strings("export", scratch.resolve("out.doc")).exit()).isEqualTo(2);
  }
}
