package dev.deckle.modeller;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;

/**
 * Makes a game's icon of one of its textures or models, on a tile that fades between two colours.
 * Arguments: PROJECT NAME #TOP #BOTTOM, and for a model, three angles to turn it by.
 */
public final class Emblems {
  private static final int SIDE = 256;
  private static final int MARGIN = 8;
  private static final int EMBLEM = 196;

  private Emblems() {}

  public static void main(String[] arguments) throws IOException {
    ProjectFolder folder = new ProjectFolder(Path.of(arguments[0]));
    BufferedImage icon = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = icon.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setPaint(
        new GradientPaint(0, 0, Color.decode(arguments[2]), 0, SIDE, Color.decode(arguments[3])));
    pen.fillRoundRect(MARGIN, MARGIN, SIDE - 2 * MARGIN, SIDE - 2 * MARGIN, 104, 104);
    pen.drawImage(
        emblem(folder, arguments[1], List.of(arguments).subList(4, arguments.length))
            .getScaledInstance(EMBLEM, EMBLEM, Image.SCALE_AREA_AVERAGING),
        (SIDE - EMBLEM) / 2,
        (SIDE - EMBLEM) / 2,
        null);
    pen.dispose();
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(icon, "png", png);

    Project project = folder.saved();
    Texture texture =
        project
            .find(project.settings().icon(), Texture.class)
            .orElseGet(() -> new Texture(Id.random(), "Game icon", new FileRef()));
    folder.save(
        folder
            .models()
            .add(project, texture, "png", png.toByteArray())
            .with(Descriptor.with(project.settings(), "icon", Ref.to(texture))));
  }

  private static BufferedImage emblem(ProjectFolder folder, String name, List<String> angles) {
    Project project = folder.saved();
    Wardrobe wardrobe = new Wardrobe(project, folder.models());
    if (angles.isEmpty()) {
      Optional<Texture> texture =
          project.all(Texture.class).stream()
              .filter(each -> each.name().equalsIgnoreCase(name))
              .findFirst();
      return texture
          .flatMap(wardrobe::picture)
          .flatMap(picture -> Thumbnail.of(picture, EMBLEM))
          .orElseThrow();
    }
    Model model =
        project.all(Model.class).stream()
            .filter(each -> each.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow();
    double[] degrees = angles.stream().mapToDouble(Double::parseDouble).toArray();
    Pose turn = new Pose(Vec3.ZERO, Quat.ofDegrees(new Vec3(degrees[0], degrees[1], degrees[2])));
    Look look = Descriptor.with(new Look(), "model", Ref.to(model));
    return Thumbnail.fromSide(
        folder.models().of(model).transformed(Affine.of(turn, Vec3.ONE)),
        surface -> wardrobe.finish(look, surface),
        4 * EMBLEM);
  }
}
