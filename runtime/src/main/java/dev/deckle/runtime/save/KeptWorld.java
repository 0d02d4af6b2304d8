package dev.deckle.runtime.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.deckle.runtime.game.Keepsakes;
import dev.deckle.runtime.sim.Keeping;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Patch;
import java.io.IOException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A level's world in a save. Its parts are turned into JSON only on the thread that writes them.
 */
public record KeptWorld(SortedMap<String, Object> parts) implements Keepsakes {
  /** Lets a patch be written as a project's own are. */
  public record Changes(@Doc("What differs.") Patch patch) {
    public Changes() {
      this(Patch.NONE);
    }
  }

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  private interface AsList {}

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .addMixIn(Vec3.class, AsList.class)
          .addMixIn(Quat.class, AsList.class)
          .addModule(module())
          .build();

  static KeptWorld read(JsonNode json) {
    TreeMap<String, Object> parts = new TreeMap<>();
    json.forEachEntry(parts::put);
    return new KeptWorld(parts);
  }

  JsonNode write() {
    return JSON.valueToTree(parts);
  }

  @Override
  public Optional<Keeping.Reader> part(String name) {
    return Optional.ofNullable(parts.get(name))
        .<JsonNode>map(part -> part instanceof JsonNode json ? json : JSON.valueToTree(part))
        .map(
            json ->
                new Keeping.Reader() {
                  @Override
                  public <T extends Record> Optional<T> read(@Nullable Id entity, Class<T> form) {
                    return Optional.ofNullable(entity == null ? json : json.get(entity.text()))
                        .map(found -> JSON.convertValue(found, form));
                  }
                });
  }

  private static SimpleModule module() {
    SimpleModule module = new SimpleModule();
    written(
        module,
        Id.class,
        id -> TextNode.valueOf(id.text()),
        json -> new Id(requireNonNull(json.textValue())));
    written(
        module,
        Colour.class,
        colour -> TextNode.valueOf(colour.hex()),
        json -> Colour.parse(json.asText()).orElseThrow());
    written(
        module,
        Patch.class,
        patch -> Encoder.encode(new Changes(patch)).path("patch"),
        json ->
            declared(JsonNodeFactory.instance.objectNode().set("patch", json), Changes.class)
                .patch());
    written(module, Material.class, Encoder::encode, json -> declared(json, Material.class));
    written(module, Sky.class, Encoder::encode, json -> declared(json, Sky.class));
    written(module, Filters.class, Encoder::encode, json -> declared(json, Filters.class));
    return module;
  }

  private static <T> T declared(JsonNode json, Class<T> kind) {
    return Decoder.decodeExpanded("save", JsonText.print(json), kind);
  }

  private static <T> void written(
      SimpleModule module, Class<T> kind, Function<T, JsonNode> write, Function<JsonNode, T> read) {
    module.addSerializer(
        kind,
        new JsonSerializer<>() {
          @Override
          public void serialize(T value, JsonGenerator out, SerializerProvider provider)
              throws IOException {
            write.apply(value).serialize(out, provider);
          }
        });
    module.addDeserializer(
        kind,
        new JsonDeserializer<>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return read.apply(context.readTree(in));
          }
        });
  }
}
