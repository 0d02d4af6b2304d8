package dev.deckle.modeller;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.linking.PictureCard;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import javax.imageio.ImageIO;
import org.locationtech.jts.geom.Envelope;

/**
 * Adds or updates the picture and the model of every cat of a recipe in a project, by name.
 * Arguments: RECIPE PROJECT.
 */
public final class Cattery {
  private Cattery() {}

  public static void main(String[] arguments) throws IOException {
    ProjectFolder folder = new ProjectFolder(Path.of(arguments[1]));
    Project project = folder.saved();
    for (Cat cat : read(Files.readAllLines(Path.of(arguments[0])))) {
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      ImageIO.write(cat.picture(), "png", png);
      Texture texture =
          project.all(Texture.class).stream()
              .filter(old -> old.name().equals(cat.name))
              .findFirst()
              .orElseGet(() -> new Texture(Id.random(), cat.name, new FileRef()));
      project = folder.models().add(project, texture, "png", png.toByteArray());
      Envelope frame = cat.frame();
      Mesh mesh =
          cat.flat
              ? PictureCard.of(
                  new Picture(png.toByteArray()).header().orElseThrow(), frame.maxExtent())
              : new Pillow(cat.outline()).mesh(frame);
      project = Modeller.put(folder, project, cat.name, mesh, List.of());
    }
    folder.save(project);
  }

  static List<Cat> read(List<String> lines) {
    List<Cat> cats = new ArrayList<>();
    for (String line : lines) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      Scanner words = new Scanner(line).useLocale(Locale.ROOT);
      String word = words.next();
      if (word.equals("cat") || word.equals("flat")) {
        cats.add(new Cat(word.equals("flat"), words));
      } else {
        cats.get(cats.size() - 1).read(word, words);
      }
    }
    return cats;
  }
}
