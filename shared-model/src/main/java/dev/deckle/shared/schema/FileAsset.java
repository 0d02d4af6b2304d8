package dev.deckle.shared.schema;

/** An asset whose content, such as a GLB or a PNG, is a file of its own beside its JSON. */
public interface FileAsset extends Asset {
  FileRef file();

  /** A copy that has other content. */
  static <T extends FileAsset> T withFile(T asset, FileRef file) {
    return Descriptor.with(asset, "file", file);
  }
}
