package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.geometry.mesh.Animation;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.glb.GlbFile;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.text.Typeface;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Converts real files through the real converter. */
class ImportTest {
  private static final String TRIANGLE =
      "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

  @TempDir Path scratch;

  private ImportedModel convert(String name, String text) throws Exception {
    return ImportedModel.convert(Files.writeString(scratch.resolve(name), text));
  }

  private ImportedModel textured(String address) throws Exception {
    Files.writeString(
        scratch.resolve("paint.mtl"), "newmtl paint\nKd 1 1 1\nmap_Kd " + address + "\n");
    return convert("model.obj", "mtllib paint.mtl\nusemtl paint\n" + TRIANGLE);
  }

  private void picture(String name, String format, int width) throws IOException {
    BufferedImage picture = new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, 0x123456);
    Files.createDirectories(scratch.resolve(name).getParent());
    ImageIO.write(picture, format, scratch.resolve(name).toFile());
  }

  @Test
  void aFaceWithABridgedHoleKeepsItsArea() throws Exception {
    Measures ring =
        convert(
                "ring.obj",
                "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\nl 1 3\nf 1 2 3 4 1 5 6 7 8 5\n")
            .measures();
    assertThat(ring.area()).isCloseTo(12, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "my wood é.png,png,my%20wood%20%C3%A9.png",
    "Maps/WOOD.png,png,C:\\art\\wood.png",
    "50%.bmp,bmp,50%.bmp"
  })
  void aTextureIsFoundHoweverItIsNamed(String file, String format, String address)
      throws Exception {
    picture(file, format, 2);
    ImportedModel model = textured(address);
    assertThat(model.missingTextures()).isEmpty();
    assertThat(
            model.mesh().sections().get(0).surface().texture().decode().orElseThrow().getRGB(0, 0))
        .isEqualTo(0xff123456);
  }

  @Test
  void aMissingTextureIsNamedAndAHugeOneRefused() throws Exception {
    assertThat(textured("gone.png").missingTextures()).containsExactly("gone.png");
    picture("huge.png", "png", ModelTextures.LARGEST + 1);
    assertThatThrownBy(() -> textured("huge.png"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("“huge.png” is 16385 × 1 pixels");
  }

  @Test
  void aPlyKeepsItsVertexColours() throws Exception {
    String header =
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n";
    Mesh mesh =
        convert("scan.ply", header + "0 0 0 255 0 0\n1 0 0 0 255 0\n0 1 0 0 0 255\n3 0 1 2\n")
            .mesh();
    assertThat(mesh.sections().get(0).attribute(Section.COLOUR, 3))
        .containsExactly(1, 0, 0, 0, 1, 0, 0, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({"little,false", "big,true"})
  void aBinaryPlyIsReadWhateverItsFirstByteAndItsOtherElements(String endian, boolean windows)
      throws Exception {
    String header =
        "ply\nformat binary_"
            + endian
            + "_endian 1.0\ncomment\nelement vertex 3\nproperty float x\nproperty float y\nproperty double z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nelement camera 1\nproperty list uchar short view\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n";
    ByteBuffer ply =
        ByteBuffer.allocate(1000)
            .order(endian.equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
            .put((windows ? header.replace("\n", "\r\n") : header).getBytes(UTF_8));
    // Next to nothing, and it starts with a line feed in either byte order.
    float first = Float.intBitsToFloat(0x0a00000a);
    for (Vec3 corner : List.of(new Vec3(first, 0, 0), new Vec3(4, 0, 0), new Vec3(0, 3, 0))) {
      ply.putFloat((float) corner.x())
          .putFloat((float) corner.y())
          .putDouble(corner.z())
          .put(new byte[] {-1, 0, 0});
    }
    ply.put((byte) 1).putShort((short) 7).put((byte) 3).putInt(0).putInt(1).putInt(2);
    Path file = scratch.resolve("scan.ply");
    ImportedModel model =
        ImportedModel.convert(Files.write(file, Arrays.copyOf(ply.array(), ply.position())));
    assertThat(model.measures().area()).isCloseTo(6, within(1e-6));
    assertThat(model.mesh().sections().get(0).attribute(Section.COLOUR, 3)).startsWith(1, 0, 0);
    Files.write(file, Arrays.copyOf(ply.array(), ply.position() - 5));
    assertThatThrownBy(() -> ImportedModel.convert(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("less than its header says");
  }

  @Test
  void theChosenUnitAndUpAxisAreBakedIn() throws Exception {
    ImportedModel model =
        convert(
            "part.STL",
            "solid a\nfacet normal 0 -1 0\nouter loop\nvertex 0 0 0\nvertex 100 0 0\nvertex 0 0 2000\nendloop\nendfacet\nendsolid a\n");
    Fit fit = new Fit(Fit.Measure.MILLIMETRES, Fit.Up.Z);
    assertThat(GlbReader.read("part", model.glb(fit)).bounds().max().rounded(5))
        .isEqualTo(new Vec3(0.1, 2, 0))
        .isEqualTo(fit.apply(model.measures()).bounds().max().rounded(5));
  }

  @Test
  void aModelWithoutItsBufferOrItsFacesSaysSo() throws Exception {
    Path gltf =
        Files.writeString(
            scratch.resolve("a.gltf"),
            """
        {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
         "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": 36}]}""");
    assertThatThrownBy(() -> ImportedModel.convert(gltf))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("a.bin")
        .hasMessageContaining("Put that file beside the model");
    assertThatThrownBy(() -> convert("wire.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("wire.obj");
  }

  @Test
  void publicModelsKeepTheirAnimationsTexturesAndUnits() throws Exception {
    assertThat(ImportedModel.convert(Checkout.publicModel("gltf/Fox.glb")).animations())
        .containsExactly("Survey", "Walk", "Run");
    assertThat(
            ImportedModel.convert(Checkout.publicModel("gltf/Box With Spaces/Box With Spaces.gltf"))
                .textureFiles())
        .hasSize(3);
    assertThat(
            ImportedModel.convert(Checkout.publicModel("other/chair_A.fbx"))
                .measures()
                .bounds()
                .size()
                .y())
        .isCloseTo(1.208, within(0.001));
  }

  @Test
  void aSourceIsRefreshedByContentAndOnlyOnceItHasSettled() throws Exception {
    Sources sources = new Sources(scratch.resolve("settings"), scratch);
    Id id = Id.random();
    sources.remember(id, convert("model.obj", TRIANGLE), Fit.AS_IT_IS);
    assertThat(List.of(sources.hasSettledChange(id), sources.hasSettledChange(id)))
        .containsOnly(false);
    Files.writeString(scratch.resolve("model.obj"), "# saved again\n" + TRIANGLE);
    assertThat(List.of(sources.hasSettledChange(id), sources.hasSettledChange(id)))
        .containsExactly(false, true);
    assertThat(sources.refreshModel(id, false)).isEmpty();
    Files.writeString(scratch.resolve("model.obj"), TRIANGLE.replace("v 1 0 0", "v 3 0 0"));
    assertThat(
            GlbReader.read("model", sources.refreshModel(id, false).orElseThrow())
                .bounds()
                .max()
                .x())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Fox.glb", "BoxAnimated.glb", "character/character.glb"})
  void importingAndFittingLeaveEveryAnimationAsItsFileHasIt(String name) throws Exception {
    Path file = Checkout.publicModel("gltf/" + name);
    Fit fit = new Fit(Fit.Measure.FEET, Fit.Up.Z);
    GlbFile whole = new GlbFile(name, Files.readAllBytes(file));
    whole.outsidePictures().forEach(address -> whole.embed(address, new byte[4], "image/png"));
    Mesh original = GlbReader.read(name, whole.bytes()).transformed(fit.transform());
    Rig imported = GlbReader.read(name, ImportedModel.convert(file).glb(fit)).rig();
    assertThat(imported.animations()).isNotEmpty().hasSameSizeAs(original.rig().animations());
    List<Double> strayed = new ArrayList<>();
    for (int i = 0; i < imported.animations().size(); i++) {
      Bounds expected = boundsPartWay(original.rig(), i);
      Bounds actual = boundsPartWay(imported, i);
      assertThat(actual.min().distance(expected.min()) + actual.max().distance(expected.max()))
          .as(imported.names().get(i))
          .isLessThan(expected.diagonal() / 500);
      strayed.add(actual.size().distance(original.bounds().size()) / expected.diagonal());
    }
    assertThat(strayed)
        .as("some pose is ten tolerances from the rest pose")
        .anyMatch(share -> share > 0.02);
  }

  private static Bounds boundsPartWay(Rig rig, int index) {
    Animation animation = rig.animations().get(index);
    return new Mesh(rig.pose(null, new Rig.Moment(animation, 0.4 * animation.duration()), 1))
        .bounds();
  }

  @Test
  void aFontComesWithTheLicenceBesideIt() throws Exception {
    Path file =
        Files.copy(
            Checkout.HOME.resolve("sample-projects/workshop/fonts/comfortaa.ttf"),
            scratch.resolve("Round.TTF"));
    Files.writeString(scratch.resolve("OFL.txt"), "Free to use.\r\n");
    ProjectFolder folder = new Yard().saveTo(scratch.resolve("game"));
    folder.save(ImportedFile.read(file).into(folder.saved(), folder.models(), Id.random()));
    assertThat(folder.saved().all(Typeface.class))
        .extracting(Typeface::licence)
        .containsExactly("Free to use.");
    Files.writeString(folder.root().resolve("fonts/round.ttf"), "no font");
    ProjectFolder again = new ProjectFolder(folder.root());
    assertThat(again.problems(again.saved()))
        .anyMatch(
            problem ->
                problem.place().file().equals("fonts/round.ttf")
                    && problem.message().contains("damaged"));
  }
}
