package dev.deckle.shared.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.RandomValues;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonSchema;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes every declared record through everything that its descriptor drives. */
class CatalogTest {
  static List<Class<?>> records() {
    return Catalog.records();
  }

  @ParameterizedTest
  @MethodSource("records")
  void everyRecordAndFieldIsExplainedInWords(Class<?> kind) {
    assertThat(Words.doc(kind)).endsWith(".");
    for (Field field : Descriptor.of(kind).fields()) {
      if (field.type() != FieldType.Plain.ID) {
        assertThat(field.doc()).as(field.name()).endsWith(".");
      }
      if (field.type() == FieldType.Plain.NUMBER) {
        assertThat(
                field.allows((Double) field.read(Descriptor.of(kind).defaults()))
                    && field.hasRange())
            .as(field.name())
            .isTrue();
      }
    }
  }

  @Test
  void everyKindSurvivesItsFileAndMatchesTheSchema() {
    Set<Class<?>> made = new HashSet<>();
    Random random = new Random(1);
    for (Class<? extends Part> kind :
        Lists.ofType(
                records().stream().map(each -> Descriptor.of(each).defaults()).toList(), Part.class)
            .stream()
            .map(Part::getClass)
            .toList()) {
      var schema =
          JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
              .getSchema(
                  JsonSchema.generate().put("$ref", "#/$defs/" + Words.key(kind)),
                  // Conditions hold conditions, so following every reference beforehand never ends.
                  SchemaValidatorsConfig.builder().preloadJsonSchema(false).build());
      // It goes on for as long as new kinds keep coming up.
      // A playthrough has few steps of many kinds, so those come up slowly.
      int patience = kind == Playthrough.class ? 400 : 60;
      for (int dull = 0; dull < patience; dull++) {
        int before = made.size();
        Part part = kind.cast(new RandomValues(random, made).record(kind));
        dull = made.size() > before ? 0 : dull;
        byte[] bytes = JsonText.print(Encoder.encode(part));
        ObjectNode json = JsonText.parse("file", bytes);
        Decoder.Decoded read = Decoder.decode("file", bytes, json, kind);
        assertThat(read.part()).isEqualTo(part);
        assertThat(read.warnings()).isEmpty();
        assertThat(JsonText.print(Encoder.encode(read.part()))).isEqualTo(bytes);
        assertThat(schema.validate(kind == Settings.class ? Format.stamped(json) : json)).isEmpty();
      }
      assertThat(
              schema.validate(
                  JsonText.parse("file", "{\"id\": 5, \"tag\": 5, \"keys\": 5}".getBytes(UTF_8))))
          .isNotEmpty();
    }
    assertThat(made).containsExactlyInAnyOrderElementsOf(records());
  }

  /** Renaming a record or a field changes the format, and shows here. */
  @Test
  void thePublishedSchemaIsCurrent() throws IOException {
    assertThat(Files.readString(Checkout.HOME.resolve("docs/project.schema.json")))
        .as("run: ./deckle schema > docs/project.schema.json")
        .isEqualTo(new String(JsonText.print(JsonSchema.generate()), UTF_8));
  }

  @Test
  void thePublishedReferenceIsCurrent() throws IOException {
    assertThat(Files.readString(Checkout.HOME.resolve("docs/reference.md")))
        .as("run: ./deckle reference > docs/reference.md")
        .isEqualTo(Reference.page());
  }

  static List<Class<?>> vocabulary() {
    return Stream.of(Event.class, Condition.class, Action.class)
        .flatMap(family -> Catalog.kindsOf(family).stream())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("vocabulary")
  void everyWordOfARuleReadsAsASentenceThatShowsAllItsValues(Class<?> kind) {
    assertThat(kind).hasAnnotation(Says.class);
    assertThat(new Sentences(new Yard().project).of(Descriptor.of(kind).defaults()))
        .isNotBlank()
        .doesNotContain("{", "[");
    Descriptor.of(kind).fields().stream()
        .filter(field -> !(field.type() instanceof FieldType.ListOf))
        .forEach(
            field ->
                assertThat(kind.getAnnotation(Says.class).value())
                    .contains("{" + field.name() + "}"));
  }

  /** A file that leaves a field out must read the same each time. */
  @ParameterizedTest
  @MethodSource("records")
  void onlyARecordsOwnIdStartsAtRandom(Class<?> kind) {
    Descriptor descriptor = Descriptor.of(kind);
    descriptor.fields().stream()
        .filter(field -> field.type() != FieldType.Plain.ID)
        .forEach(
            field ->
                assertThat(field.read(descriptor.defaults()))
                    .isEqualTo(field.read(descriptor.defaults())));
  }
}
