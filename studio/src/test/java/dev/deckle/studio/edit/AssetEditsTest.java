package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetEditsTest {
  @TempDir Path root;
  private final Yard yard = new Yard();

  @Test
  void eachKindOfAssetOfEverySampleCanBeDuplicatedAndSaved() throws IOException {
    for (Path sample : Checkout.samples()) {
      Path copy = root.resolve(sample.getFileName());
      ProjectFolder source = new ProjectFolder(sample);
      source.copyTo(copy, source.saved());
      Document document = new Document(new ProjectFolder(copy));
      List<Asset> all = document.stored().all(Asset.class);
      Set<Class<?>> kinds = new HashSet<>();
      List<Asset> originals = all.stream().filter(asset -> kinds.add(asset.getClass())).toList();
      AssetCopies.make(document, "Duplicate", originals.stream().map(Asset::id).toList());
      assertThat(document.selected(Asset.class))
          .hasSameSizeAs(originals)
          .doesNotContainAnyElementsOf(originals);
      document.folder().save(document.stored());
      ProjectFolder reopened = new ProjectFolder(copy);
      assertThat(reopened.saved().all(Asset.class))
          .containsAll(all)
          .hasSize(all.size() + originals.size());
      assertThat(Validation.beforePlay(reopened.saved(), reopened.models()))
          .noneMatch(problem -> problem.isError() || problem.message().contains("same name"));
    }
  }

  @Test
  void aBlankOrRepeatedNameIsRefusedWhenTypedAndAProblemWhenFound() {
    assertThat(Names.obstacle(" ", Yard.FALL, yard.project)).isPresent();
    assertThat(Names.obstacle("jump ", Yard.FALL, yard.project))
        .contains("Another curve is called “Jump”.");
    assertThat(Names.obstacle("Fall", Yard.FALL, yard.project)).isEmpty();
    assertThat(Names.obstacle("Jump", yard.level(), yard.project)).isEmpty();
    yard.put(Names.renamed(Yard.FALL, "jump"));
    yard.put(Names.renamed(yard.level(), " "));
    assertThat(Validation.of(yard.project, yard))
        .extracting(Problem::message)
        .containsExactly(
            "Another curve has the same name. Rename one.", "It has no name. Give it one.");
  }

  @Test
  void aTextureIsWornThroughOneMaterial() {
    Texture bricks = yard.put(Names.renamed(new Texture(), "Bricks"));
    Material made = Dressing.materialFor(bricks, yard.project);
    Project dressed = Dressing.wear(yard.project, yard.ground, made);
    assertThat(dressed.all(Material.class))
        .extracting(Material::texture)
        .containsExactly(Ref.to(bricks));
    assertThat(
            dressed
                .find(yard.ground.id(), SceneObject.class)
                .flatMap(ground -> ground.component(Look.class))
                .map(Look::material))
        .contains(Ref.to(made));
    assertThat(Dressing.materialFor(bricks, dressed)).isEqualTo(made);
  }
}
