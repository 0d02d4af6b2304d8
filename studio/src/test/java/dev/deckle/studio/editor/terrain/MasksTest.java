package dev.deckle.studio.editor.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MasksTest {
  @TempDir Path root;
  private Document document;
  private Masks masks;

  @BeforeEach
  void open() throws IOException {
    Yard yard = new Yard();
    yard.put(new Terrain());
    document = new Document(yard.saveTo(root));
    masks = new Masks(document);
  }

  private Terrain terrain() {
    return document.shown(Terrain.class).orElseThrow();
  }

  private void draw(Key... keys) {
    Curve changed = masks.active().orElseThrow().withKeys(List.of(keys));
    document.edit("Move key", project -> masks.put(project, changed));
  }

  @Test
  void theValleyBecomesACurveOfItsOwnInOneStepThatCanBeUndone() {
    Project before = document.project();
    Curve valley = masks.active().orElseThrow();
    assertThat(valley.keys()).isEqualTo(Terrain.VALLEY);

    draw(new Key().at(0, 1));
    assertThat(terrain().mask()).isEqualTo(Ref.to(valley));
    assertThat(document.project().find(terrain().mask(), Curve.class).orElseThrow().name())
        .isEqualTo("Terrain mask");
    document.undo();
    assertThat(document.project()).isEqualTo(before);
  }

  @Test
  void keysStayWithinTheWidthAndNeverGoBelowZero() {
    draw(new Key().at(0.2, -1), new Key().at(1.4, 2));
    assertThat(masks.active().orElseThrow().keys())
        .containsExactly(new Key().at(0.2, 0), new Key().at(1, 2));
  }

  @Test
  void aCurveThatTheTerrainHasLetGoOfIsNotDrawnOver() {
    draw(new Key().at(0, 1));
    Curve first = masks.active().orElseThrow();
    document.edit("Clear", project -> project.with(Yard.with(terrain(), "mask", null)));
    draw(new Key().at(0, 2));
    assertThat(document.project().all(Curve.class)).contains(first);
    assertThat(terrain().mask()).isNotEqualTo(Ref.to(first));
  }
}
