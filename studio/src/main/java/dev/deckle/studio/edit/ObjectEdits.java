package dev.deckle.studio.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes several objects of a level in one pass. */
public final class ObjectEdits {
  private ObjectEdits() {}

  public static Project change(
      Project project, List<SceneObject> objects, UnaryOperator<SceneObject> change) {
    Set<Id> ids = objects.stream().map(SceneObject::id).collect(Collectors.toSet());
    return objects.stream()
        .findFirst()
        .flatMap(first -> project.locate(first.id()))
        .map(
            found -> {
              Level level = (Level) project.part(found.file());
              return project.with(
                  found.file(),
                  level.withObjects(
                      level.objects().stream()
                          .map(object -> ids.contains(object.id()) ? change.apply(object) : object)
                          .toList()));
            })
        .orElse(project);
  }

  /** Copies with new ids, and with names that are free in a level. */
  public static List<SceneObject> copies(List<SceneObject> objects, Level level) {
    List<SceneObject> all = new ArrayList<>(level.objects());
    objects.forEach(
        object ->
            all.add(
                new SceneObject(
                    Id.random(),
                    Names.unique(object.name(), all),
                    object.placement(),
                    object.components())));
    return List.copyOf(all.subList(level.objects().size(), all.size()));
  }

  public static Level add(Level level, List<SceneObject> objects) {
    return level.withObjects(Stream.concat(level.objects().stream(), objects.stream()).toList());
  }

  /** The text that carries objects through the clipboard. */
  public static String toText(List<SceneObject> objects) {
    return new String(JsonText.print(Encoder.encode(new Level().withObjects(objects))), UTF_8);
  }

  public static List<SceneObject> fromText(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return ((Level)
            Decoder.decode(
                    "The clipboard", bytes, JsonText.parse("The clipboard", bytes), Level.class)
                .part())
        .objects();
  }
}
