package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Swatches;
import dev.deckle.shared.Yard;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A texture's picture is looked after as a model's GLB is. */
class AssetFilesTest {
  @TempDir Path scratch;
  private final Texture wood = Yard.with(new Texture(), "name", "Wood");
  private Path root;
  private Path file;
  private ProjectFolder folder;
  private byte[] png;

  @BeforeEach
  void open() throws IOException {
    root = scratch.resolve("game");
    file = root.resolve("textures/wood.png");
    folder = new Yard().saveTo(root);
    png = Swatches.stripes("png", 64, 64, 0xff804020, 0xff402010);
  }

  private Project withWood() {
    return folder.models().add(folder.saved(), wood, "png", png);
  }

  private List<String> problems() {
    ProjectFolder opened = new ProjectFolder(root);
    return opened.problems(opened.saved()).stream().map(Problem::toString).toList();
  }

  @Test
  void aDeletedTextureComesBackWithItsBytesAndACopyHasThemToo() throws IOException {
    folder.save(withWood());
    folder = new ProjectFolder(root);
    Project before = folder.saved();
    folder.save(before.without(wood.id()));
    assertThat(file).doesNotExist();
    folder.save(before);
    assertThat(file).hasBinaryContent(png);
    folder.copyTo(scratch.resolve("copy"), before);
    assertThat(Checkout.files(scratch.resolve("copy"))).isEqualTo(Checkout.files(root));
    assertThat(problems()).isEmpty();
  }

  @Test
  void anUnsavedTextureOutlivesItsStudioAndGivesWayToANamesake() throws IOException {
    try (Autosave autosave = Autosave.start(scratch.resolve("autosave"), folder)) {
      autosave.keep(folder.saved(), withWood());
    }
    ProjectFolder next = new ProjectFolder(root);
    byte[] theirs = Swatches.stripes("png", 2, 2, -1);
    next.save(
        next.models().add(next.saved(), Yard.with(new Texture(), "name", "Wood"), "png", theirs));
    try (Autosave found = Autosave.abandoned(scratch.resolve("autosave"), next).orElseThrow()) {
      next.save(found.read().into(next.saved(), Set.of()).project());
    }
    assertThat(file).hasBinaryContent(theirs);
    assertThat(root.resolve("textures/wood-2.png")).hasBinaryContent(png);
  }

  @Test
  void aStrayPictureIsNotOverwritten() throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "theirs");
    folder = new ProjectFolder(root);
    folder.save(withWood());
    assertThat(file).hasContent("theirs");
  }

  @Test
  void whatIsWrongWithAPictureIsNamed() throws IOException {
    folder.save(withWood());
    byte[] jpeg = Swatches.stripes("jpg", 512, 512, 0xff0000, 0x00ff00, 0x0000ff);
    Files.write(file, jpeg);
    assertThat(problems()).isEmpty();
    for (byte[] whole : List.of(png, jpeg)) {
      Files.write(file, Arrays.copyOf(whole, whole.length / 2));
      assertThat(problems()).singleElement().asString().contains("Texture “Wood”", "cut short");
    }
    Files.writeString(file, "words");
    assertThat(problems()).singleElement().asString().contains("not a PNG or a JPEG");
    Files.write(file, Swatches.stripes("png", Texture.LARGEST + 1, 1, -1));
    assertThat(problems()).singleElement().asString().contains("8193 × 1 pixels");
    Files.writeString(file, "version https://git-lfs.github.com/spec/v1\n");
    assertThat(problems()).singleElement().asString().contains("Git LFS pointer");
    Files.move(file, file.resolveSibling("wood.PNG"));
    assertThat(problems().toString()).contains("texture's file is missing", "only in letter case");
  }

  @Test
  void aFolderInTheWrongLetterCaseIsNamed() throws IOException {
    Files.move(root.resolve("levels"), root.resolve("Levels"));
    assertThat(problems())
        .anyMatch(
            problem -> problem.startsWith("Levels/") && problem.contains("Rename it to “levels”"));
  }

  @Test
  void onlyTheVerySameBytesRestoreALostFile() throws IOException {
    Path glb = root.resolve("models/ground.glb");
    byte[] bytes = Files.readAllBytes(glb);
    assertThat(folder.restore(bytes)).isEmpty();
    Files.delete(glb);
    folder.accept(folder.look());
    assertThat(folder.restore(png)).isEmpty();
    assertThat(folder.restore(bytes)).hasSize(1);
    folder.accept(folder.glance().orElseThrow());
    assertThat(folder.problems(folder.saved())).isEmpty();
  }

  @Test
  void aSurfacesMaterialOutlastsANewGlbAndIsFlaggedOnceTheSurfaceIsGone() {
    Material material = new Material();
    Model model = folder.saved().all(Model.class).get(0).withMaterial("paint", Ref.to(material));
    Project project = folder.saved().with(material);
    Project same = folder.models().add(project, model, GlbWriter.write(Shapes.tube(1, 2, 3)));
    assertThat(same.all(Model.class).get(0).materialOf("paint")).contains(Ref.to(material));
    assertThat(folder.problems(same)).isEmpty();
    assertThat(
            folder.problems(
                folder.models().add(project, model, GlbWriter.write(BlockOut.box().mesh()))))
        .singleElement()
        .asString()
        .contains("“paint”, which its file no longer has");
  }
}
