package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"reflect"
	"regexp"
	"strings"
)

// comment returns the first paragraph of the doc comment of a struct's field, or of the struct if the field is "".
func (s *source) comment(of reflect.Type, field string) string {
	dir := strings.TrimPrefix(of.PkgPath(), module+"/")
	if s.comments[dir] == nil {
		s.comments[dir] = map[string]string{}
		if err := readComments(s.tree, dir, s.comments[dir]); err != nil {
			s.refuse(dir, "%v", err)
		}
	}
	first, _, _ := strings.Cut(s.comments[dir][of.Name()+"."+field], "\n\n")
	return oneLine(first)
}

var subject = regexp.MustCompile(`^\w+ (is |are )?`)

// typeComment drops the Go name, which the SDKs do not have: "Proxy is the proxy." becomes "The proxy."
func (s *source) typeComment(of reflect.Type) string {
	about := subject.ReplaceAllString(s.comment(of, ""), "")
	if about == "" {
		return ""
	}
	return strings.ToUpper(about[:1]) + about[1:]
}

// readComments keeps the doc comments of a package's structs under "Type." and "Type.Field".
func readComments(tree fs.FS, dir string, into map[string]string) error {
	paths, err := fs.Glob(tree, dir+"/*.go")
	if err != nil {
		return err
	}
	for _, path := range paths {
		text, err := fs.ReadFile(tree, path)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ParseComments)
		if err != nil {
			return err
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.TYPE {
				readStructs(group, into)
			}
		}
	}
	return nil
}

func readStructs(group *ast.GenDecl, into map[string]string) {
	for _, spec := range group.Specs {
		named := spec.(*ast.TypeSpec)
		body, isStruct := named.Type.(*ast.StructType)
		if !isStruct {
			continue
		}
		into[named.Name.Name+"."] = cmp.Or(named.Doc, group.Doc).Text()
		for _, field := range body.Fields.List {
			for _, name := range field.Names {
				into[named.Name.Name+"."+name.Name] = field.Doc.Text()
			}
		}
	}
}
