package tfe

type progress struct{}

func (c *call) advanceRuns()                         {}
func (s *store) workspaceOutputs(*object) []*object  { return nil }
func (s *store) pendingStateVersion(*object) *object { return nil }
