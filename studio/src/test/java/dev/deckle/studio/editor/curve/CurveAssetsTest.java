package dev.deckle.studio.editor.curve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CurveAssetsTest {
  @Test
  void aCurveStaysAboveZeroOnlyOnceItIsATerrainsMask(@TempDir Path root) throws IOException {
    Yard yard = new Yard();
    Curve curve = yard.put(new Curve(new Id("hills"), "Hills", Terrain.VALLEY));
    Curve sunk = curve.withKeys(List.of(new Key().at(0, 1), new Key().at(0.5, -1)));
    CurveAssets curves = new CurveAssets(new Document(yard.saveTo(root)));
    assertThat(curves.put(yard.project, sunk).all(Curve.class)).contains(sunk);

    yard.put(Yard.with(new Terrain(), "mask", Ref.to(curve)));
    assertThat(curves.put(yard.project, sunk).find(curve.id(), Curve.class).orElseThrow().keys())
        .containsExactly(new Key().at(0, 1), new Key().at(0.5, 0));
  }
}
