package dev.deckle.studio.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloorTest {
  @TempDir Path root;
  private final Yard yard = new Yard();

  private double heightAfterDropping(SceneObject object) throws IOException {
    return new Floor(new Document(yard.saveTo(root)))
        .drop(object, List.of(object))
        .placement()
        .position()
        .y();
  }

  @ParameterizedTest
  @ValueSource(doubles = {3, 0.6})
  void aSlabRestsOnAPostThatIsUnderNoneOfItsCorners(double from) throws IOException {
    yard.box("Post", new Vec3(1, 0.25, -4.5), new Vec3(0.2, 0.5, 0.2));
    SceneObject slab = yard.box("Slab", new Vec3(0, from, -5), new Vec3(4, 0.2, 4));
    assertThat(heightAfterDropping(slab)).isEqualTo(0.6);
  }

  @Test
  void whatIsBesideItOrAboveItDoesNotStopIt() throws IOException {
    yard.box("Post", new Vec3(2.2, 0.25, -5), new Vec3(0.2, 0.5, 0.2));
    yard.box("Lamp", new Vec3(1, 4, -5), new Vec3(0.2, 0.5, 0.2));
    SceneObject slab = yard.box("Slab", new Vec3(0, 3, -5), new Vec3(4, 0.2, 4));
    assertThat(heightAfterDropping(slab)).isEqualTo(0.1);
  }

  @Test
  void itSlidesDownAWallThatItTouches() throws IOException {
    yard.box("Wall", new Vec3(2.1, 0.5, -5), new Vec3(0.2, 1, 1));
    SceneObject slab = yard.box("Slab", new Vec3(0, 3, -5), new Vec3(4, 0.2, 4));
    assertThat(heightAfterDropping(slab)).isEqualTo(0.1);
  }

  @Test
  void oneThatIsALittleSunkIsLiftedOut() throws IOException {
    assertThat(heightAfterDropping(yard.box("Crate", new Vec3(0, 0.3, -5), Vec3.ONE)))
        .isEqualTo(0.5);
  }
}
