package dev.deckle.studio.edit;

import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.studio.document.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Duplicates assets. A copy shares nothing with its original but the other assets that both use.
 */
public final class AssetCopies {
  private AssetCopies() {}

  /**
   * Copies the assets among some things as one undo step, selects the copies, and says whether
   * there were any.
   *
   * @throws Refusal where a model's or a texture's file cannot be read
   */
  public static boolean make(Document document, String label, List<Id> ids) {
    AssetFiles files = document.folder().models();
    Project stored = document.stored();
    List<Id> copies = new ArrayList<>();
    for (Id id : ids) {
      Asset original = stored.find(id, Asset.class).orElse(null);
      if (original != null) {
        Asset copy =
            Names.renamed(
                withFreshIds(original),
                Names.unique(original.name(), stored.all(original.getClass())));
        stored =
            copy instanceof FileAsset content
                ? files.add(
                    stored,
                    content,
                    content.file().path().replaceFirst(".*\\.", ""),
                    files.bytes(content.file()))
                : stored.with(copy);
        copies.add(copy.id());
      }
    }
    Project changed = stored;
    document.restructure(label, now -> now.next(changed), copies);
    return !copies.isEmpty();
  }

  private static Asset withFreshIds(Asset asset) {
    Map<String, String> fresh = new HashMap<>();
    fresh.put(asset.id().text(), Id.random().text());
    Found.idsIn(asset).forEach(id -> fresh.put(id.text(), Id.random().text()));
    return Ids.map(
        asset, id -> PrefabEdits.path(id, segment -> fresh.getOrDefault(segment, segment)));
  }
}
