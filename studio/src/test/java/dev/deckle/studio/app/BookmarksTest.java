package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookmarksTest {
  @TempDir Path root;

  @Test
  void aProjectOpensAgainOnTheAssetsThatItWasLeftWith() throws IOException {
    Yard yard = new Yard();
    yard.put(new Timeline());
    yard.put(new Timeline());
    ProjectFolder folder = yard.saveTo(root.resolve("game"));
    Timeline second = folder.saved().all(Timeline.class).get(1);
    Preferences preferences = new Preferences(root);
    Document before = new Document(folder);
    new Bookmarks(before, preferences).resumeAssets();
    before.select(List.of(second.id(), Yard.FALL.id()));
    preferences.store();

    Document after = new Document(folder);
    new Bookmarks(after, new Preferences(root)).resumeAssets();

    assertThat(after.shown(Timeline.class)).contains(second);
    assertThat(after.shown(Curve.class)).contains(Yard.FALL);
    assertThat(after.selection()).isEmpty();
  }
}
