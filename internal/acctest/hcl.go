package acctest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

func findResource(config, address string) (*hclwrite.File, *hclwrite.Block, error) {
	file, problems := hclwrite.ParseConfig([]byte(config), "main.tf", hcl.InitialPos)
	if problems.HasErrors() {
		return nil, nil, problems
	}
	block := file.Body().FirstMatchingBlock("resource", strings.Split(address, "."))
	if block == nil {
		return nil, nil, fmt.Errorf("the configuration has no resource %s", address)
	}
	return file, block, nil
}

// Edit sets an argument of a resource to an HCL expression. The path names the blocks around it, such as
// "management.auto_repair" or "node_pool.1.node_count"; those that are missing are added.
func Edit(config, address, path, expression string) (string, error) {
	file, block, err := findResource(config, address)
	if err != nil {
		return "", err
	}
	steps := strings.Split(path, ".")
	for ; len(steps) > 1; steps = steps[1:] {
		name, index := steps[0], 0
		if n, err := strconv.Atoi(steps[1]); err == nil && n >= 0 && len(steps) > 2 {
			index, steps = n, steps[1:]
		}
		named := slices.DeleteFunc(block.Body().Blocks(), func(b *hclwrite.Block) bool { return b.Type() != name })
		if index < len(named) {
			block = named[index]
		} else {
			block = openUp(block).AppendNewBlock(name, nil)
		}
	}
	openUp(block).SetAttributeRaw(steps[0], rawTokens(expression))
	return string(file.Bytes()), nil
}

// openUp returns a block's body, ready for another line even if it was written on one.
func openUp(block *hclwrite.Block) *hclwrite.Body {
	tokens := block.BuildTokens(nil)
	opening := slices.IndexFunc(tokens, func(t *hclwrite.Token) bool { return t.Type == hclsyntax.TokenOBrace })
	if !strings.Contains(string(tokens[opening:].Bytes()[:len(tokens[opening:].Bytes())-1]), "\n") {
		tokens[opening].Bytes = []byte("{\n")
		block.Body().AppendNewline()
	}
	return block.Body()
}

func rawTokens(expression string) hclwrite.Tokens {
	return hclwrite.Tokens{{Type: hclsyntax.TokenIdent, Bytes: []byte(expression)}}
}

// importedTwin returns a copy of a resource, labelled "imported", and the import block for it.
func importedTwin(config, address, id string, ignore []string) (string, error) {
	_, block, err := findResource(config, address)
	if err != nil {
		return "", err
	}
	typeName := block.Labels()[0]
	block.SetLabels([]string{typeName, "imported"})
	if len(ignore) > 0 {
		block.Body().RemoveBlock(block.Body().FirstMatchingBlock("lifecycle", nil))
		openUp(block).AppendNewBlock("lifecycle", nil).Body().SetAttributeRaw("ignore_changes", rawTokens("["+strings.Join(ignore, ", ")+"]"))
	}
	return fmt.Sprintf("\n%s\nimport {\n  to = %s.imported\n  id = %q\n}\n", block.BuildTokens(nil).Bytes(), typeName, id), nil
}

// literals returns the arguments of a resource that are plain strings, numbers or booleans, by their
// paths in the state. Repeated blocks are left out, since a set has its own order.
func literals(config, address string) (map[string]string, error) {
	_, block, err := findResource(config, address)
	if err != nil {
		return nil, err
	}
	file, problems := hclsyntax.ParseConfig(block.BuildTokens(nil).Bytes(), "main.tf", hcl.InitialPos)
	if problems.HasErrors() {
		return nil, problems
	}
	found := map[string]string{}
	collectLiterals(file.Body.(*hclsyntax.Body).Blocks[0].Body, "", found)
	return found, nil
}

func collectLiterals(body *hclsyntax.Body, prefix string, found map[string]string) {
	for name, attribute := range body.Attributes {
		v, problems := attribute.Expr.Value(nil)
		if isWriteOnly := strings.HasSuffix(name, "_wo"); problems.HasErrors() || v.IsNull() || isWriteOnly {
			continue
		}
		if text, err := convert.Convert(v, cty.String); err == nil {
			found[prefix+name] = text.AsString()
		}
	}
	count := map[string]int{}
	for _, block := range body.Blocks {
		count[block.Type]++
	}
	for _, block := range body.Blocks {
		if count[block.Type] == 1 && !slices.Contains([]string{"lifecycle", "dynamic", "timeouts"}, block.Type) {
			collectLiterals(block.Body, prefix+block.Type+".0.", found)
		}
	}
}
