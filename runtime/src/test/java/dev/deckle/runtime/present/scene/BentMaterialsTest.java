package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import dev.deckle.runtime.platform.embedded.Photographer;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Bend;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Goes through the folder of definitions, so that a new one cannot be forgotten. */
class BentMaterialsTest {
  private static final int SIDE = 128;
  private static final String FOLDER = "deckle/materials/";

  /** They place things in the picture, or infinitely far away. */
  private static final Set<String> OUTSIDE_THE_WORLD =
      Set.of(
          FOLDER + "Box.vert",
          FOLDER + "Overlay.vert",
          FOLDER + "Hidden.vert",
          FOLDER + "Sky.vert");

  private static final Vec3 MARKER = new Vec3(30, 10, -80);

  /** A loader of its own, since its definitions are given another fragment shader. */
  private static final AssetManager ASSETS = new DesktopAssetManager(true);

  static Stream<Arguments> passes() throws IOException, java.net.URISyntaxException {
    try (Stream<Path> files =
        Files.list(
            Path.of(Materials.class.getResource("/" + FOLDER + "Vertex.glsllib").toURI())
                .getParent())) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".j3md"))
          .sorted()
          .toList()
          .stream()
          .flatMap(
              name -> {
                com.jme3.material.MaterialDef definition =
                    new com.jme3.material.Material(ASSETS, FOLDER + name).getMaterialDef();
                return definition.getTechniqueDefsNames().stream()
                    .filter(
                        pass ->
                            !OUTSIDE_THE_WORLD.contains(
                                definition.getTechniqueDefs(pass).get(0).getVertexShaderName()))
                    .map(pass -> Arguments.of(name, pass));
              });
    }
  }

  @ParameterizedTest
  @MethodSource("passes")
  void aMarkerDropsByTheComputedAmount(String definition, String pass) {
    com.jme3.material.Material material =
        new com.jme3.material.Material(ASSETS, FOLDER + definition);
    // In white, since only where it is drawn matters.
    com.jme3.material.TechniqueDef technique =
        material.getMaterialDef().getTechniqueDefs(pass).get(0);
    technique.setShaderFile(
        technique.getVertexShaderName(), FOLDER + "Mask.frag", "GLSL150", "GLSL150");

    double beyond = (Math.hypot(MARKER.x(), MARKER.z()) - 20) / 100;
    assertThat(heightOfMarker(material, pass, new Bend())).isCloseTo(MARKER.y(), within(0.4));
    assertThat(heightOfMarker(material, pass, new Bend(40, 20)))
        .isCloseTo(MARKER.y() - 40 * beyond * beyond, within(0.4));
  }

  private static double heightOfMarker(
      com.jme3.material.Material material, String pass, Bend bend) {
    BufferedImage picture =
        Photographer.picture(
            SIDE,
            SIDE,
            engine -> {
              DrawnSpace space = new DrawnSpace("level");
              new Curvature(space).show(bend, Vec3.ZERO);
              Geometry marker = new Geometry("marker", square());
              marker.setMaterial(material);
              space.attachChild(marker);
              space.updateGeometricState();
              new View(engine.getViewPort(), new Lens(Pose.ORIGIN, -0.5, 0.5, -0.5, 0.5, List.of()))
                  .lookFrom(Pose.ORIGIN, new Viewpoint());
              RenderManager manager = engine.getRenderManager();
              RenderState plain = new RenderState();
              plain.setFaceCullMode(RenderState.FaceCullMode.Off);
              manager.renderViewPort(engine.getViewPort(), 0);
              manager.getRenderer().setBackgroundColor(ColorRGBA.Black);
              manager.getRenderer().clearBuffers(true, true, false);
              material.selectTechnique(pass, manager);
              manager.setForcedRenderState(plain);
              manager.renderGeometry(marker);
              manager.setForcedRenderState(null);
            });
    double row =
        IntStream.range(0, SIDE * SIDE)
            .filter(i -> (picture.getRGB(i % SIDE, i / SIDE) & 255) > 128)
            .map(i -> i / SIDE)
            .average()
            .orElseThrow();
    return (SIDE / 2.0 - row - 0.5) / SIDE * -MARKER.z();
  }

  private static com.jme3.scene.Mesh square() {
    SectionBuilder square = new SectionBuilder(Surface.plain("", Colour.WHITE));
    for (int corner = 0; corner < 4; corner++) {
      square.vertex(
          MARKER.plus(new Vec3(corner % 2 == 0 ? -3 : 3, corner < 2 ? -3 : 3, 0)), Vec3.BACK, 0, 0);
    }
    square.triangle(0, 1, 2);
    square.triangle(2, 1, 3);
    return Buffers.of(square.build());
  }
}
