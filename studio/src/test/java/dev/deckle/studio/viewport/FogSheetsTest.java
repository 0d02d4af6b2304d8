package dev.deckle.studio.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Sky;
import dev.deckle.studio.tool.Orbit;
import java.util.OptionalDouble;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class FogSheetsTest {
  @ParameterizedTest
  @ValueSource(doubles = {10, 5000})
  void mistVeilsWhatIsBehindItFaintlyAtAnyZoom(double distance) throws Exception {
    FxToolkit.registerPrimaryStage();
    Color seen =
        WaitForAsyncUtils.asyncFx(
                () -> {
                  FogSheets sheets = new FogSheets();
                  sheets.show(
                      Yard.with(new Sky(), "mist", Yard.with(new Mist(), "amount", 1.0)),
                      OptionalDouble.empty(),
                      new Orbit(Vec3.ZERO, 0, -30, distance, false));
                  PerspectiveCamera camera = new PerspectiveCamera(true);
                  camera.setFarClip(10 * distance);
                  camera
                      .getTransforms()
                      .addAll(new Rotate(30, Rotate.X_AXIS), new Translate(0, 0, -distance));
                  Scene scene = new Scene(new Group(sheets), 16, 16, Color.BLACK);
                  scene.setCamera(camera);
                  return scene.snapshot(null).getPixelReader().getColor(8, 8);
                })
            .get();

    assertThat(seen.getBrightness()).isBetween(0.08, 0.25);
  }
}
