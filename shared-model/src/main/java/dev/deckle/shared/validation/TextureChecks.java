package dev.deckle.shared.validation;

import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import java.util.ArrayList;
import java.util.List;

/** Checks that each texture's picture can be drawn. */
public final class TextureChecks {
  private TextureChecks() {}

  public static List<Problem> of(Project project, Pictures pictures) {
    List<Problem> problems = new ArrayList<>();
    for (Texture texture : project.all(Texture.class)) {
      try {
        Texture.requireWhole(pictures.pictureOf(texture), Place.of(texture.file().path()));
      } catch (Refusal unreadable) {
        problems.addAll(AssetChecks.about(project, texture, unreadable));
      }
    }
    return problems;
  }
}
