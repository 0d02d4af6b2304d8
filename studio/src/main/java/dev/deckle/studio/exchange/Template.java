package dev.deckle.studio.exchange;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.Rewrite;
import dev.deckle.studio.process.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A sample, as the start of a new project. */
public record Template(String name, Path folder) {
  private static final String LIST = "templates.txt";

  /** In the order in which they are offered; the first is the default. */
  public static List<Template> all(Installation installation) {
    Path list = installation.samples().resolve(LIST);
    try {
      return Files.readAllLines(list).stream()
          .map(name -> new Template(name, installation.samples().resolve(name)))
          .toList();
    } catch (IOException missing) {
      throw new Refusal(
          Place.of(list),
          "The list of templates cannot be read: "
              + Refusal.cause(missing)
              + ". Install Deckle again.");
    }
  }

  /**
   * The one that an installed studio keeps in this folder, which must stay as it came. A checkout's
   * are there to be edited.
   */
  public static Optional<Template> installedAt(Path folder, Installation installation) {
    return installation.isCheckout()
        ? Optional.empty()
        : all(installation).stream().filter(template -> template.isAt(folder)).findFirst();
  }

  private boolean isAt(Path place) {
    try {
      return Files.isSameFile(folder, place);
    } catch (IOException absent) {
      return false;
    }
  }

  /** A picture of the game, for the start page. */
  public Path picture() {
    return folder.resolve("preview.jpg");
  }

  /** Copies it into an absent or empty folder, as a game of its own with a new id. */
  public ProjectFolder createAt(Path target, String title) {
    ProjectFolder source = new ProjectFolder(folder);
    Settings settings = source.saved().settings();
    source.copyTo(
        target,
        retitled(source.saved(), title)
            .with(
                Layout.SETTINGS,
                Descriptor.with(
                    Descriptor.with(Descriptor.with(settings, "id", Id.random()), "name", title),
                    "description",
                    "")));
    return new ProjectFolder(target);
  }

  /** A name is the same in every language until someone translates it. */
  private static Project retitled(Project project, String title) {
    Rewrite rewrite = new Rewrite(project);
    Optional.ofNullable(project.settings().menus().heading())
        .flatMap(heading -> project.find(heading, StringKey.class))
        .ifPresent(
            key ->
                project
                    .languages()
                    .forEach(
                        language ->
                            rewrite.type(key, language.tag(), Map.of(Plural.OTHER, title))));
    return rewrite.done();
  }
}
