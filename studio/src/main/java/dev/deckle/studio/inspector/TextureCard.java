package dev.deckle.studio.inspector;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Preview;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** A texture's picture and size. Shown while one texture is selected. */
final class TextureCard extends VBox {
  private static final double SIDE = 220;
  private final Document document;
  private final Preview preview = new Preview(SIDE);
  private final Label size = Controls.note("");
  private Optional<Picture> shown = Optional.empty();

  TextureCard(Document document, Consumer<Texture> recruit) {
    this.document = document;
    Controls.styled(this, "form", "part").setAlignment(Pos.CENTER);
    preview.setPreserveRatio(true);
    getChildren()
        .addAll(
            preview,
            size,
            Controls.button(
                "Make a character",
                MaterialDesignE.EMOTICON_HAPPY_OUTLINE,
                "Add it to the Scene view as a flat character to link, in the shape of its solid parts.",
                () -> document.selected(Texture.class).forEach(recruit)));
    document.watch(this::update);
  }

  private void update() {
    List<Texture> textures = document.selected(Texture.class);
    Controls.show(this, textures.size() == 1);
    Optional<Picture> picture =
        textures.stream()
            .findFirst()
            .flatMap(new Wardrobe(document.project(), document.folder().models())::picture);
    size.setText(
        picture
            .flatMap(Picture::header)
            .map(
                header ->
                    header.width()
                        + " × "
                        + header.height()
                        + " pixels, "
                        + header.format().toUpperCase(Locale.ROOT))
            .orElse("Its picture cannot be read. The problems list says why."));
    if (!picture.equals(shown)) {
      shown = picture;
      preview.setImage(null);
      preview.show(pixels -> picture.flatMap(found -> found.decode(pixels)));
    }
  }
}
