package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.validation.Validation;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadyMadeTest {
  @TempDir Path root;

  @ParameterizedTest
  @EnumSource(ReadyMade.class)
  void eachIsFreeOfProblemsInALevelAndInAPrefab(ReadyMade made) throws IOException {
    Yard yard = new Yard();
    Prefab prefab = yard.put(new Prefab());
    Document document = new Document(yard.saveTo(root));
    for (Arrangement place : List.of(yard.level(), prefab)) {
      SceneObject blank = NewObjects.at("New", new Vec3(3, 0, 3), place, List.of());
      document.edit(
          "Add",
          project -> made.add(project, place, blank, new ModelEdits(document.folder().models())));
      assertThat(document.project().find(blank.id(), SceneObject.class).orElseThrow().components())
          .isNotEmpty();
    }
    assertThat(Validation.of(document.stored(), document.folder().models())).isEmpty();
  }
}
