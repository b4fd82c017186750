package spec

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// ProductsDir is where definitions live, below the project's root.
const ProductsDir = "mmv1/products"

// Load reads and checks every definition below root. If products are named, it reads only
// those. Its error, for mistakes in definitions, is a [Problems].
func Load(root string, products ...string) (*Project, error) {
	return LoadFS(os.DirFS(root), products...)
}

// LoadFS is [Load] for any file system.
func LoadFS(files fs.FS, products ...string) (*Project, error) {
	providerFiles, _ := fs.Glob(files, ProductsDir+"/*.yaml") // the pattern is valid
	if len(providerFiles) == 0 {
		return nil, fmt.Errorf("there are no definitions in %s: run this from the project's root", ProductsDir)
	}
	l := &loader{files: files, parsed: map[string]*yaml.Node{}}
	project := &Project{Files: files}
	for _, file := range providerFiles {
		l.family, l.product, l.overrides = "", "", nil
		provider := &Provider{}
		if !l.read(file, Position{file, 1, 1}, provider) {
			continue
		}
		l.family = provider.Family
		l.prepareProvider(provider)
		for _, name := range provider.ProductNames {
			if len(products) == 0 || slices.Contains(products, name) {
				provider.Products = append(provider.Products, l.loadProduct(provider, name))
			}
		}
		project.Providers = append(project.Providers, provider)
	}
	l.checkNames(project)
	return project, l.err()
}

type loader struct {
	Problems
	files  fs.FS
	parsed map[string]*yaml.Node

	// The rest describes the product being loaded.
	family    Family
	product   string
	overrides map[string]bool
	// fields counts those of one definition, with its fragments.
	fields int
}

// read decodes a file into target, and reports whether there is anything to check.
func (l *loader) read(file string, includedAt Position, target any) bool {
	root := l.parse(file, includedAt)
	return root != nil && decoder{l, file}.decode(root, reflect.ValueOf(target).Elem(), "the file")
}

func (l *loader) prepareProvider(p *Provider) {
	for _, fields := range []*[]*Field{&p.Properties, &p.MetaProperties} {
		*fields = l.resolve(*fields, nil, PascalCase(p.Name), nil)
		l.checkFields(&Resource{Properties: *fields})
	}
}

func (l *loader) loadProduct(provider *Provider, name string) *Product {
	product := &Product{Name: name, Provider: provider}
	dir := path.Join(ProductsDir, name)
	if _, err := fs.Stat(l.files, dir); err != nil || !token.IsIdentifier(name) {
		l.add(provider.At("products"), "there is no product folder %s", dir)
		return product
	}
	l.product, l.overrides = name, l.findOverrides(name)
	if provider.Family == Google && l.read(dir+"/product.yaml", provider.At("products"), product) {
		l.loadDiscovery(product)
	}
	_ = fs.WalkDir(l.files, dir, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			l.add(Position{file, 1, 1}, "%v", err)
		case entry.IsDir() && (entry.Name() == "fragments" || entry.Name() == "examples"):
			return fs.SkipDir
		case path.Ext(file) == ".yml":
			l.add(Position{file, 1, 1}, `a definition's name must end in ".yaml"`)
		case path.Ext(file) == ".yaml" && file != dir+"/product.yaml":
			if r := (&Resource{Product: product}); l.read(file, Position{file, 1, 1}, r) {
				l.prepare(r)
				product.Resources = append(product.Resources, r)
			}
		}
		return nil
	})
	return product
}

// findOverrides parses third_party rather than importing it, so that broken code there cannot stop the generator.
func (l *loader) findOverrides(product string) map[string]bool {
	found := map[string]bool{}
	sources, _ := fs.Glob(l.files, "third_party/"+product+"/*.go") // product is an identifier
	for _, name := range sources {
		text, err := fs.ReadFile(l.files, name)
		if err != nil || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, _ := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.IsExported() {
				found[function.Name.Name] = true
			}
		}
	}
	return found
}

// prepare completes a definition that has just been read, and checks it.
func (l *loader) prepare(r *Resource) {
	l.fields = 0
	r.Properties = l.resolve(r.Properties, nil, r.Name, nil)
	if l.family == Google {
		l.prepareGoogle(r)
	} else {
		l.prepareJSONAPI(r)
	}
	for _, f := range r.Properties {
		if r.Managed != "" && r.Update != nil && !f.Output && !f.neverSent && f.ChangeRule() == nil {
			route := *r.Update
			if f.Update != nil {
				route.Disruption = f.Update.Disruption
			}
			f.Update = &route
		}
	}
	l.checkResource(r)
	l.checkFields(r)
	if l.family == Google {
		l.checkGoogle(r)
	} else {
		l.checkJSONAPI(r)
	}
}

// maxFields stops fragments that include each other many times over from exploding.
const maxFields = 20_000

// resolve replaces includes by their fields, and fills in what a field may leave out.
// including is the chain of fragments that leads here.
func (l *loader) resolve(written []*Field, parent *Field, owner string, including []string) (fields []*Field) {
	for _, f := range written {
		if l.fields++; l.fields > maxFields {
			if l.fields == maxFields+1 {
				l.add(f.Position, "the definition is past the limit of %d fields, with its fragments", maxFields)
			}
			return fields
		}
		f.Parent, f.Owner = parent, owner
		f.Output = f.Output || parent != nil && parent.Output
		switch {
		case f.Include == "":
			f.Properties = l.resolve(f.Properties, f, owner, including)
		case f.Name == "":
			if len(f.words) > 1 {
				l.add(f.Position, "an include without a name splices the fragment's fields in, and takes no other word")
			}
			if fragment := l.include(f, parent, including); fragment != nil {
				fields = append(fields, fragment.Properties...)
			}
			continue
		case f.Has("properties"):
			l.add(f.At("properties"), "a block has either properties or an include; splice the fragment into the list instead")
			f.Properties = nil
		default:
			if f.Fragment = l.include(f, f, including); f.Fragment != nil {
				f.Properties = f.Fragment.Properties
			} else {
				f.damaged = true
			}
		}
		f.fillDefaults(l.family)
		fields = append(fields, f)
	}
	return fields
}

func (l *loader) include(f, parent *Field, including []string) *Fragment {
	file := path.Join(ProductsDir, l.product, f.Include)
	if i := slices.Index(including, file); i >= 0 {
		l.add(f.At("include"), "include cycle: %s -> %s", strings.Join(including[i:], " -> "), file)
		return nil
	}
	if _, err := fs.Stat(l.files, file); err != nil || !strings.HasPrefix(file, ProductsDir+"/") {
		known, _ := fs.Glob(l.files, path.Join(ProductsDir, l.product, "fragments/*.yaml"))
		for i, name := range known {
			known[i] = "fragments/" + path.Base(name)
		}
		l.unknown(f.At("include"), "there is no fragment", f.Include, known)
		return nil
	}
	fragment := &Fragment{}
	if !l.read(file, f.At("include"), fragment) {
		return nil
	}
	l.checkGoName(fragment.Source, fragment.Name)
	fragment.Properties = l.resolve(fragment.Properties, parent, fragment.Name, append(slices.Clip(including), file))
	return fragment
}

func (f *Field) fillDefaults(family Family) {
	if family == Google {
		f.APIName = cmp.Or(f.APIName, CamelCase(f.Name))
	} else {
		f.APIName = cmp.Or(f.APIName, strings.ReplaceAll(SnakeCase(f.Name), "_", "-"))
	}
	f.Name = SnakeCase(f.Name)
	hasFields := f.Has("properties") || f.Include != ""
	switch {
	case f.Type == "" && hasFields:
		f.Type = NestedObject
	case f.Type == Array && hasFields:
		f.ItemType = cmp.Or(f.ItemType, NestedObject)
	case f.Type == Array && len(f.EnumValues) > 0:
		f.ItemType = cmp.Or(f.ItemType, Enum)
	case f.Type == Array || f.Type == KeyValuePairs || f.Type == KeyValueLabels:
		f.ItemType = cmp.Or(f.ItemType, String)
	}
	if f.Compare == "unordered" {
		f.Compare, f.Unordered = "", true
	}
}
