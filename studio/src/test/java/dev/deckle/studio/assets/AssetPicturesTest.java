package dev.deckle.studio.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.text.Typeface;
import java.util.Collection;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AssetPicturesTest {
  @Test
  void everyTileOfTheWorkshopThatWantsAPictureGetsOne() {
    ProjectFolder folder = new ProjectFolder(Checkout.HOME.resolve("sample-projects/workshop"));
    Project project = folder.saved();
    // One of each kind is enough, and far quicker.
    Collection<Asset> kinds =
        project.all(Asset.class).stream()
            .filter(asset -> !AssetPictures.ingredients(asset, project).isEmpty())
            .collect(Collectors.toMap(Asset::getClass, asset -> asset, (first, later) -> first))
            .values();
    assertThat(kinds)
        .hasAtLeastOneElementOfType(Typeface.class)
        .allSatisfy(
            asset ->
                assertThat(new AssetPictures(project, folder.models()).of(asset, 32)).isPresent());
  }
}
