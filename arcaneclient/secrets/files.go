package secrets

import (
	"path"
	"slices"
	"strings"
)

// SecretFile reports whether the name of a file, or of its folder, says that all of it is a secret.
func SecretFile(name string) bool {
	folder, base := path.Split(strings.ReplaceAll(name, `\`, "/"))
	ext := strings.ToLower(path.Ext(base))
	switch ext {
	case ".key", ".p12", ".pfx", ".jks", ".keystore", ".kdbx", ".netrc":
		return true
	case ".md", ".rst", ".html", ".css", ".svg", ".png", ".go", ".py", ".js", ".jsx", ".ts", ".tsx", ".vue", ".php",
		".rb", ".rs", ".java", ".c", ".h", ".sh", ".sql", ".log", ".pub", ".crt", ".gitignore", ".gitkeep":
		return false
	}
	stem := base[:len(base)-len(ext)]
	if base == "" || (ext == ".yaml" || ext == ".yml") && strings.Contains(stem, "compose") {
		return false
	}
	if slices.ContainsFunc(strings.Split(folder+stem, "/"), func(part string) bool {
		_, word := lastWord(part)
		return strings.EqualFold(word, "secrets") || strings.EqualFold(word, "secret")
	}) {
		return true
	}
	// A name such as auth.conf tells only what the settings in the file are about.
	least := secret
	if stem == "" || ext == "" || ext == ".txt" || ext == ".json" {
		least = likely
	}
	t := loadTables()
	stem = strings.TrimSuffix(stem, "file")
	return max(t.classify(stem), t.classify(ext)) >= least || strings.EqualFold(stem, "key") || base == "_netrc"
}
