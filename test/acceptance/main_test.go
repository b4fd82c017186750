// Package acceptance_test holds the handwritten acceptance tests. docs/testing.md says how to write and record one.
package acceptance_test

import (
	"testing"

	"terraform.local/plumbline/generated/providers"
	"terraform.local/plumbline/internal/acctest"
)

func TestMain(m *testing.M) { acctest.Main(m, providers.New) }
