// Command generate writes schema/schema.json and docs/reference from the plugin's structs and their comments.
// Run it at the repository's root. Its argument is the directory under which it writes.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	// Pulumi's packages silence the default logger.
	log := log.New(os.Stderr, "", 0)
	if len(os.Args) != 2 {
		log.Fatal("usage: generate OUTPUT_ROOT")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(root string) error {
	src, err := load(os.DirFS("."))
	if err != nil {
		return err
	}
	src.addPlugin()
	files, err := generate(src)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(root, referenceDir)); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// generate returns the content of every generated file, by its path from the repository's root.
func generate(src *source) (map[string][]byte, error) {
	if err := errors.Join(src.mistakes...); err != nil {
		return nil, fmt.Errorf("the schema's source has mistakes:\n%w", err)
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(src.spec()); err != nil {
		return nil, err
	}
	files := src.reference()
	files["schema/schema.json"] = text.Bytes()
	return files, nil
}
