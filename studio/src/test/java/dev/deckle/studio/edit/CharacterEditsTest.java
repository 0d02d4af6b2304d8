package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.linking.Silhouette;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.shared.validation.Validation;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.character.SideView;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CharacterEditsTest {
  @TempDir Path root;

  @Test
  void aPictureBecomesACutOutCharacterOfItsOwnShape() throws IOException {
    Yard yard = new Yard();
    yard.put(Fixes.ableToBuild(yard.player));
    Document document = new Document(yard.saveTo(root));
    AssetFiles files = document.folder().models();
    BufferedImage boot = new BufferedImage(200, 100, BufferedImage.TYPE_INT_ARGB);
    java.awt.Graphics2D pen = boot.createGraphics();
    pen.fillRect(0, 0, 50, 100);
    pen.fillRect(0, 50, 200, 50);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(boot, "png", png);
    Texture blank = new Texture();
    Project project = files.add(document.project(), blank, "png", png.toByteArray());
    Texture texture = project.find(blank.id(), Texture.class).orElseThrow();
    CharacterEdits edits = new CharacterEdits(files);
    SceneObject flat = NewObjects.at("Boot", Vec3.RIGHT, yard.level(), List.of());
    project = edits.addPicture(project, yard.level(), flat, texture, edits.trace(texture));
    project =
        edits.addPlain(
            project,
            project.all(Level.class).get(0),
            NewObjects.at("Plain", Vec3.ONE, yard.level(), List.of()));

    assertThat(Validation.of(project, files)).isEmpty();
    SceneObject made = project.find(flat.id(), SceneObject.class).orElseThrow();
    List<Vec3> outline = made.component(Linkable.class).orElseThrow().outline();
    assertThat(outline).hasSize(6).contains(new Vec3(-0.25, 0.25, 0), new Vec3(-0.5, 0.5, 0));
    assertThat(
            SideView.of(made, project, files).silhouette().corners(Silhouette.USUAL_TOLERANCE, 128))
        .hasSize(6)
        .allMatch(seen -> outline.stream().anyMatch(corner -> corner.distance(seen) < 0.01));
  }
}
