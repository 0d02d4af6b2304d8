package dev.deckle.studio.outline;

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

class OutlineRowsTest {
  @Test
  void aSearchShowsEachMatchUnderItsDimmedAncestors(@TempDir Path root) throws IOException {
    Yard yard = new Yard();
    for (String name : List.of("West", "East", "Gate")) {
      SceneObject fence = yard.add(name, Vec3.ZERO);
      yard.put(yard.add("Post", Vec3.ZERO).under(Yard.ref(fence)));
      yard.put(yard.add(name.equals("East") ? "Wire" : "Rail", Vec3.ZERO).under(Yard.ref(fence)));
    }
    assertThat(new OutlineRows(new Document(yard.saveTo(root))).matching("rail"))
        .map(row -> " ".repeat(row.depth()) + (row.dimmed() ? "(" + row.name() + ")" : row.name()))
        .containsExactly("(Yard)", " (West)", "  Rail", " (Gate)", "  Rail");
  }
}
